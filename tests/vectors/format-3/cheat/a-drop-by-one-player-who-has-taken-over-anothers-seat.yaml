---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: four
rules: 2
scenario: evening
seats: north east south west
seat: north
key: KxOOgHIIljQHo0tbE5BdaFxUQc5VIVZqMKZVWB435Jg=
salt: v8gd7FlecWSATPmQ4nZs1+NRmQlCgolVba50lWr06hE=
ruleset: '{"cards":4}'
sig: duCWlkhbEjuFF5w7ijFzcUbTuJj/Gd3jrSIxOZi7kX37OeLwl3r79kqWkCP5bkT8+Tnaq7xfhoPcxU0AWWo4DQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: xTwCPAMBSeBDfETAa7p4kdE6MAbWcdujrwq4RB0SjE0=
salt: YBEgCBK4L5imBfAmPnWYM63cxl/MMPHWKY8LNsa7G98=
joins: xYPz+zA7Wf2Eqvg7XjPUW+lMBns/pNsPR36jhzWQhIc=
sig: EvyBbzdwBhd7hGAAncvjgTOV8r9tvIYRMQygnHkO1RyvhzUncN7OsAisqy/zfaXTybAOz50ZGxJHy+YLW3rfBQ==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: south
key: 69OTr9Nh0nBADVtOEKy7BHebBo0b/YcqeWTkVeehoSo=
salt: NEfT9AAQa7AOOJfh4e0fBVhsRryWo/xaqro62MsSTMk=
joins: xYPz+zA7Wf2Eqvg7XjPUW+lMBns/pNsPR36jhzWQhIc=
sig: glhCSAwBa8G0biENfS+sMjKsAop3+tHsWtRcBk5oVCOIGIEaSYdStROxy5uIk4QXHXN19sDF1W5l7wrv4IjGBQ==
---
entry: 4
date: "1970-01-01T00:00:00Z"
seat: west
key: xTwCPAMBSeBDfETAa7p4kdE6MAbWcdujrwq4RB0SjE0=
salt: fEvJ7VJ2N+/klUzbWhBDfjIDkeLV8aUJRIrHELxHFec=
joins: xYPz+zA7Wf2Eqvg7XjPUW+lMBns/pNsPR36jhzWQhIc=
sig: NIQB8nECLJt8iEVFk3i7ZXPiYXyYeOuCAH0vGvTjABlJAsxnkxrOqNIQl5DAksvOazMfgthqocOCDnHQSmwLAw==
---
entry: 5
seat: north
do: take-over
prev: 1ByNV71Nn9DvK/SkVQHjCYgpVMmassscA7W3kS9/77I=
lock: sNTeJzadmXT34JsRlsE8s6Ks+/wDqUazBlUkz74XbDE=
key: xTwCPAMBSeBDfETAa7p4kdE6MAbWcdujrwq4RB0SjE0=
name: Sub
pass: XOeYm3UqsIKedjBSUS9boJ3pVr6AU/jJa9UDi6ZdlEo=
permission: xcj338g44fbj3msHbqsKAv3xFWfULo/TNuaQXF/HTUq6lci1ro4m6fbmSF/9FlzCG2qoHqJaFqYaWFTzZQhJBA==
acceptance: NJitQ2q02CykzOKoPQiAw9CqoYCcIhCvlKyi9NZZIZkNzszM7NYmt36ENQtFGUsSErYScNk9GIPaN84TknoJBw==
wrapped: UPw+Cu+LOKSeJGQ/8U0LK9o356ga2t/cYhWdH4nUAFo=
sig: HtOZG1HamXUOsm6i7ruiro0MviWDRWTUGMEopLYqRJB0BcQMnRAaFg7nPION4qsmMtGVVYn1lDDqN3pM6mjbBA==
---
entry: 6
seat: north
do: pass
prev: V6enX+JDqE81R00PIiZw27o/cecwtLL8ALnW+v0Nqb8=
sig: feUklP1VNknon+NypbwK1n/QdbIJF6dPkeTTACXD6lBc/TFkRfz6to18YioYYvBFZE9XgdHdykUvZyER9u3pDA==
---
entry: 7
seat: east
do: pass
prev: QUkACYXZ2NKQSOmp9s/cI/KrrIkr8jkBAAFEEuLzutY=
lock: 0cK1qWSTeZpPlbb5+xaFJCndgtux40uHFa/+ICFi014=
sig: t0rt5Vv8lfeX33XFAM91X9bz8w8k7X35mxQLlMy3jjMWNRrFGMrWHG1wNRLu0+oO//qNn7h7ny6yWsBc3qv+CQ==
---
entry: 8
seat: west
do: drop south
prev: q2amITaOtmPCiSA5k3h9AEhAD1F69YAJ7gl1grxNREo=
lock: okPvHdlZbwW64EUNWipNxVZ59uS/EKneVl9yEQwQCC0=
consents: AL0C/FKnUIjS17DoopFZ5KQtzlG2OkoMXg3x/O0Oix/c1ZyLPd1OSVWIMahK43s+jTc+ZGK3WjB+1o6RBfJXQQcBqlhxPTyvBbEYKm+PFwuR8rW1+PzJdE+A9dPWlYh9BK2A2uIYXJGy4GdBXKRD1gwRtDiKVDEsiHwahB5W8Lv5DA==
sig: 08Ac6XqM7UBFd6j9ZcByjeEqAYkL4uME+YApzbryxnXoS59PXVN9weiyRKM4l22V6ZW4hJXfysXw5C21vVWOBA==
