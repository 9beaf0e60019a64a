---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: AyQt3Um4Lr+GEzCzY3M3uARvRbhz68g/8Niy/1gVAW4=
salt: nAOlCshjOwgFHzdi1VJovPtFxcSkv8m0p+994/ea5wQ=
ruleset: '{"cards":4}'
sig: l66RHIzOtDUi/MgOyO3osSvyJIwxKS507wlS2XYYe0rmDfNvwkI2Zyi20p4ml5q4VqIeSacTKjssh6Mpif9dDw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: QFoV2pY3NwfN6F6XdBW/UE3+QO7x9ssSDflsoHTth4o=
salt: 3XRCzO1a643JzPrNvWsh9tX7es7IM8ej63mopgn5AM4=
joins: vP0c1/3yC25WKDgP3si7RjHLI2sDd/eIpbL72Ww2t8g=
sig: ORvoLTDUPFKPi/oSapm+LM9z6+7ccUWGqiQgDf5nbhtrqUosgpaT66OKiHZQDMNdgVogW4Hfjhtq3qSkYVx8Ag==
---
entry: 3
seat: north
do: bid
prev: j/X5zArklXQARrJvbqkB1B3ptlmsvlmOSyGbIUFV7Io=
tokens: pHmxO7dfHhIzqvQ8fcXJlNxFxR7U9TZkox9flbzbL0U=
sealed: Tb5r1JUFHriD8V6frYmOKknJf5I/rEZAd3aeC1LlYnNt8xOnV2gQTCmaV+I9JBM9SdHJmSJVG4WWV+SelDTYe0I2nIB5K0ohWQ==
proofs: AAABAAr69zn7XUtRSn3MtMEEtJCzlqAaEBO6wBYreOLEWxAYCRhotaFbwW53tIy1/t2wPLh2iq+Kwk+eTVStzjgPpMUFvU81H1ujULbR8KZeOdSoCf25n/cPUEipeRoDxK4HOQdBiKz8ZZhF0KYoFiyz4AUvc2GdskaxPn5mGt6L3s6EBffqIBTzAGvMn8LWuUop48OmNWwJsIVIdDCkWG6mHD8LyLA3YCOBnf16Bc2/Pn1DVgCldAeY8ouxzA3CSu1kagevtoJN1FHeON9wkzJGt0wywARs4sV6DsOvo05P9XYbAtEIzjtyXfayKJKDcwFaPZdbCwzkC9e4KV6FQj4LzpE=
lock: T4EvSMSNkRziRrstWOFJ75dyz+E/w642DO/gYkOv/04=
sig: plF/Q8147b5CmCZIBU49MBNpW1Nbwo6j1FQTVwmrNn+f6GeNzE0zlVNhAF5sWb9pXfTz56qEuBCONplvbwaBDQ==
---
entry: 4
seat: north
do: pass
prev: 4IW8M91pVK4tjKbG54EsCkQ0IFHDXjJRCjD0SiQocOE=
sig: IET9ItDZxhcr2XnUQ7Y1nsEG9Y6Gh6ZEvjQOQR5EYWCKDBWkID1IK/grqqiwE8qKWhtgE2DF0z2Yvr1154AvBA==
---
remark: consent
proposal: take-back 2
consent: esCx0vsrdwHJSFZBnO1nS4t/aHsspUqUgkpvN3tRJ/GBms8AI0cf6KGU7Wtsw2rJHvXHpJrXAJaawA3sm+HQDQ==
seat: north
game: vP0c1/3yC25WKDgP3si7RjHLI2sDd/eIpbL72Ww2t8g=
after: 4
head: +lFnEYkZ/EnT2ngKzy/xSM5HEdolnpnXH0fvofYpd0Y=
number: 1
date: "1970-01-01T00:00:00Z"
sig: MRYsabgCSvsMJodJyWyESJjkhXLGpJtGC86ncsaa74Mrv0cmUhqsDVlsNV7ZsRFL5TeTZ5imZGZH1MTMWGtLAA==
---
entry: 5
seat: east
do: take-back 2
prev: +lFnEYkZ/EnT2ngKzy/xSM5HEdolnpnXH0fvofYpd0Y=
lock: ZzhVAEZ4kc3P3ssZqhLrtQAyId5vp2mKf0xb1bluMGU=
consents: AHrAsdL7K3cByUhWQZztZ0uLf2h7LKVKlIJKbzd7USfxgZrPACNHH+ihlO1rbMNqyR71x6Sa1wCWmsAN7Jvh0A0=
sig: Y6KsRsvVQl9/TwmuOzQdJ8KFKdxUCi5eB0eivpkUKInOtwKonPGx/OQ2mOdrsK74OsgvGmYqsMo7osD7svpECw==
---
entry: 6
seat: north
do: bid
prev: XjAgbk846MZCxnmfLzsMuAKF1YFA8eNkHhbeJVzpDVo=
tokens: ts2aPvcg0jkfS5R6ZaHg6QaeZ5tReeeawRQjNxl2zDc=
sealed: DkU4FHhZR1Q91dNOtT8NBfAWMp4mP1BjV86ei9dS7JGxrhaZjujvRJu7up7ZRV3VCekbMVQmHv5db7PeYXoKFMs74uw5FIbLwA==
proofs: AAABAAfVwqg81LGD+gQ30QZwYRCWEG3cqXGWWxfgbdsYZRELA/0aQVJqYQkUfMyP4Ms2ywQjGsyP3rQfYiIgBBrwGkkPshkIODZo2G/0AOzQQZKVaz4yIqM5/JgB5NMLuVr3PAxi9ekxBMVbuga2Pjyn/VYZBdCGiMxEz0lsDrE/+OLeAGxbFJt3Tlw8spSGVJ9FBiKLN3Ehfzqcb+CCwPVxYLwDlDYjKtmFaKaFIXg0hHP3zXEz+4qp4Edsbn89PijMKgugGgzjNhWeAItQ0tTfWHGgZ0gb/SeAk3hekyWTE70qD6mFJsZ3SE3gaeSChOwbqPq583vDNLh+apzF3r4Vg84=
sig: Ylvp9hXgyJT1TTh98IIl7jLCr5Gj61ymLGxDpSgI4xDtCGvZNKtA8FFGFRpiZ8sHGFLtyebZrQ8EgBZjiBBRDA==
