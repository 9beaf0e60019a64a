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
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: +YydWratku46Pye0x81OU8HdbVdN4wKvau8caJ500NU=
salt: wP0RMRfCAwbiEWBz26AwQHyI6/BEPm5la6XhQJLf310=
lock: 8SlaXmZJe/QIw0aWyFg85WQThjvqtaiBLqBTGsaoGMo=
joins: L0PRHLhtji5HO2hAVXpzS3AI5qy75kPsljZY2yEmWA4=
sig: zU3yOPXsx3xuqoEq8hxEPX7F5iLDYTY7zsbr9RpR9Mgxz1kZsWUhnEIQ7d2XA6OXy86ZIzcKXuWGKKrSw6ZWAQ==
---
entry: 4
date: "1970-01-01T00:00:00Z"
seat: west
key: QHQOEcMN3W02VxlhZjaXR+ppVjTJeA0VoQXvN0V30hM=
salt: K65WLY/ZFRYF1C95lCdPfzmACnc2EXkYkqRiLtZgpNs=
lock: n5EVqYZkuJRKBFsfhnXh3f6G0Ty7TB73YI4zhIpoN64=
joins: L0PRHLhtji5HO2hAVXpzS3AI5qy75kPsljZY2yEmWA4=
sig: 5cH+Ht/nMneTQ2nrN1tf5jCv+e+DeThbpfz8rIH/VpKZ2NFRJjASgthxW7/qRjTo2j22CYNq5sUArR4aUnttCQ==
---
entry: 5
seat: north
do: pass
date: "1970-01-01T00:00:00Z"
prev: Yj3kNf3ba3VduoyQ0PkVAIflaoqMHvjnZfgmW7z/gNA=
sig: I+DBZOhaLL7Qm58gL4HZ67Wbx1eRkNiP6l2J7bzTsS2ebDmeAsFng/VtCRNvs0T+SiJZL4px3UXPepAad+2HAQ==
