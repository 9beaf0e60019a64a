---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: four
rules: 2
scenario: evening
seats: north east south west
seat: north
key: jXgTNq5Z9LMtGKmC1zl/VCK0nUePMn0OJIlgWcEs8DI=
salt: njQIEUvTt+SFTTuFS0ILYMYCCghoJNqNufrnnMqR148=
ruleset: '{"cards":4}'
sig: 9hA7gOeQlHG8Fyslp51siV9/9Y6Bo6MBrMk5/yz2K8/SbfGDyN+WP2yiNwZSCqvVvXqzthd0SFM3bgkUuQP3DA==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: jXgTNq5Z9LMtGKmC1zl/VCK0nUePMn0OJIlgWcEs8DI=
salt: Mfs/J3kLI/i50a9vlzdb5SdCdu9Cqnpu1alhdO+48VY=
joins: 8kbsZLO+d0hJpv8EnIbbK6YuBuyQofimHosRF0Z056U=
sig: nNYX9fZl7LD/qN1MH9DWs9edA6RUeNHVMltmTzuNBBZxrMe2yFdBaLyJDoq79+hZXPAKwPn15Fgc8um+bf83Dw==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: south
key: BnGnF6woXj51TmQWzkHwagj31Qlq9lNshql9g56vUz0=
salt: rxlwEZlx3c/0mfIiWQgRa/D7IPflLCBw17YZkfjH40M=
joins: 8kbsZLO+d0hJpv8EnIbbK6YuBuyQofimHosRF0Z056U=
sig: hElsi0H7kU+fS98RpEGNDVDAELGSgTMy0XEbeL6PN7Rba62+rIL/mYSYou0vAllUt5TPrdN4teEe0egWnA/yDQ==
---
entry: 4
date: "1970-01-01T00:00:00Z"
seat: west
key: fzE6olm4uucmZqPdtOJ3WZhKLuoEna9xz2RCzvtoFyQ=
salt: DR2A8rgQ6H9GJPIj8/72ltitsolYIvj5WVO/77h1ynI=
joins: 8kbsZLO+d0hJpv8EnIbbK6YuBuyQofimHosRF0Z056U=
sig: 5kbfCy4ctSpqvPMraVuJdLNeKkKML6Jb4+jOJur5oiZh5CiOuxSB+J3v3Xg2O2H0/V+7enUFbWoFp95EwaF3BQ==
---
entry: 5
seat: east
do: drop north
prev: yR6QLQ23cdyivuebAX+GjlQosfgMBRnIlZR8iba/fy4=
lock: ZMQFA1FoFUoYbaF3F4KYGVgIT0sgnTLx3PBXOkPQGOw=
consents: Am8ckSu7TrKyYaaPk2f7uA4yp2bI1JeqRd6aWwy9rM0fO6MPg/KuJLAST9berka9YlewmMIFL8BMyCjcbZu9IwADgBMQWvekYbPLUXqiwysRFF+SW3OU5FJDL9BSlllmiGDz82t6KQYC+K0RV186v0tt+pBxPCmVhdCAb37f8nxQAQ==
sig: f6yz9/cf1rsLej8nHBin20/DJcZTCmt4NY2RwHlObK3pUH5P56/CAgu7WqwIIcRvKPzkepaZ2tk6CJGUGQNFCw==
