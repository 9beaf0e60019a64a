---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: WK+T9IHIr3AQaFNU91dKOXXtfURr/gj/WQI9HGDM0ks=
salt: yhyc0kGkeN5hGfc3+oxivzLCy1TGYyIBXzy4rDQqSoo=
lock: ktpZR47V1gNqDp8xnvLztAjoIPERE2VSNGoiZZzUlx0=
ruleset: '{"cards":4}'
sig: rMZT0+HeTMJe2qwMFTBYEfzjlwexo+Et6fxOHy9NPnOCB/zHNpwJbPj+0Ua2M6wp4tc3U/BU1ea8lXIdIcU3Aw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: cKmw9KIJc8gugi26eGzUfTQkAEEPesx4nfJKLuURmlU=
salt: SNVc2tKhlmg+6Ars7uu6r9IXZT0gMLy2YovORgNb1Mk=
lock: mNctEZAxAv4LYKWE2oVUhwHQ47T60IMejPYj5d332uQ=
joins: VGpoEfI2bmFhPnbdcPr9Ldw93ZFX+YXxYfkq8NsHblo=
sig: eSnW/XwEoQNmo6SCzMLTd7X9XDphdHDgSqKFwEYojNx+2VDQhkQ3+xofxNxS2HfsJ9SCJiU8AwwEbZGRAZp+Ag==
---
entry: 3
seat: north
do: shuffle
prev: m2ojwkh8//3/d5EF7L4TphACB6sA/VKTYYxc6ZahbmE=
tokens: hNljNOOdBsyDjU3rkKiCxDzmf11vUEOajeIjgDlyZzn08jX/EWdg81LMJXRfhuRTPyuCrX8wEawzz/kTzghFZu4EwfbCZ0ZuwxeF9z7C/hO4b5U0nZZKDLb1uaFsHpF3hFfEk0hXd5VVC5Zj5aslDuvNWb4sVAhjtlkHkN8peUw=
sealed: 7EGDNMvoJ5noQa+AN4csS3IGprDtCIk4djOx2seYtgMQ9BxOr8j4joSwHAyXUV63rH/35VeoG6HQ6Dq/YAom9s98vmYz7BTaIpl9tQ==
proofs: AAABAAjIRBhmEpbkfZ9ctc5ruxDdfOm7xIe9T91iMDzb/ADBC6wlGbL9QA9FXubpjDnNSCHDbRc/vD/JJQwyv3EpPaoP3H6nLc/KeiwE5g5QxR+Y48qJWSkBcBVOlKRx/aHSswMag+bKx07ycsXn0MCsIAQFSXs0N3iYEi6RV3zHm+k6AHKls6lh0D8upM4u/tolgDcmOqLpvPWaZGfp+REelNUINSJ8UYa+xpnmmPYl9KGoIjf5voU5g+lzasXLC7syVw8dzsAv386AYM8l8uJiDekqR7kB1T9TahGcWQkk4WzOBYQkNWfseF//DuRrI/hUKxPC+v8rhRfFvFRF2RSh6R4=
sig: ZGySWkVPJ344caElLfRmj3uzWuslDehVQrj83AI8kbj8nmTpr+IyLReq9fuAuMuR2JQTOGBcRS5dtJcabl7bAA==
---
entry: 4
seat: north
do: bid
prev: Ck1subk2ue6OM/POlmncowQMnUUGF4vDxWM89cV5bzo=
tokens: GElxZF1ojMakXQA5NwVn1DlBXbvuysvDGZoGdMg0wV8=
sealed: RUcfLYOrahOQ1B0QaROVPEoxP7fLgDJJP+Tpoj7r/N9InCb3BGK1uo/NiVEkO+n2/0tlOQF2U0c3Aoc7/dhNIWLs4uk/A4kJbg==
proofs: AAABIAAFVcSGNI8nn6+2Mj1MtTdorWxteZlgC1vwnXksQZGoBXRuCSkecqdlWRdbPIwu+2u7iGEspOGgebT+KJSlPnQHTHeYW5ziuAmESxtU4cc1Qd9NeIMvDVnnlzdd77+GOQ4R3pvB0hbLtzbmVmXr7WFhHPVDG+zcBvHgECc7MFrjD89SobKhS/r2nWu1oHrlCjkEokySLjBpahSkts1AG3kCd1GXSTgbHB0DTT12pELauFp1eCtYwsb2vlcPdDSQhwYNfWRxqTqQSwuaJFAZwUxp1+A2YGbv1ygbe6V3ksgyCvaNvhNguc6bD6RqSr4fMAXbOlmCIftzrsI2wAki5eYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==
sig: yRNAkYGE4sYxML9qyAVkgz4zHvhAMzETKE0RGvhK+NntGpvXzBXFsWRYNk3j5TY2oDy7LuBexvoKpxi0q/cxBA==
