---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: four
rules: 2
scenario: evening
seats: north east south west
seat: north
key: dOereOXs5sRDUF8Zj2KZHZ8KnhL9TnfMjfQdAEnb4ck=
salt: 2LUkY2nFSqeusFmDTNmqtzlIy7UqPWdXjh15fjV1TCA=
lock: r1gjKAdA7f6zi04Q1deWDbbyJ5QgR5916lIMLMFgV6Q=
ruleset: '{"cards":4}'
sig: +pm4u0ncQlvGil5YlpLgHl3F6c4ojS+nxhj003tc1NJufxbG3A1WeInGKscHZ6uJ/gAtcQ7UZ/XVFyjiYgXwAA==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: east
key: +YydWratku46Pye0x81OU8HdbVdN4wKvau8caJ500NU=
salt: wP0RMRfCAwbiEWBz26AwQHyI6/BEPm5la6XhQJLf310=
lock: 8SlaXmZJe/QIw0aWyFg85WQThjvqtaiBLqBTGsaoGMo=
joins: L0PRHLhtji5HO2hAVXpzS3AI5qy75kPsljZY2yEmWA4=
sig: j/zxph9KvuZZ1CNBF7SiuAxU35mTR3BnPNh/utgsc1sdMqvG/q0r4n6D6jYc1Z1DkSbeKNoRztBOXhI31CmuBw==
