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
tokens: //////////////////////////////////////////8=
sealed: kewDEjn49G9drjvh+v3lmyd1o3341PknsOwA/ffJ70cg8wSkPZu/laYILZ2AjqwQjGj2XPIUYZEOeU0RjFP42wDitGPeAujR7w==
proofs: AAABAAR5jS4U7xRKla3uKn0lnHrGyFc9E0kEZXySxF402atCCNjpfjRHh8BWQcyHpCSvOX20trlfJ1bvXNeuOEf/V8gDJ2n9Tfj0Z60cjk2fTTx1NmZgH0aYwzSbizTvRsje3AhXomZO1rrWAOiFLgoM0n//e0wpwZBcNOtJOExSr9ssBG5onov1ChXgsxKY/zBUUbxLyImfzJ1oWvrHIclw1tsPLFUxGIUCPhtE+auGWoRk4l1PwaOQadoWmOWTwX5bSgVmkZdhqGbiJwJ8KeZqtqUX9qKa8ro/nAclJkk7/mp3AcY2PUsXNt8CqAYOUm4X5/fBKlllAYa3d+RHLGmz6L8=
sig: Vt0DpbLnxSAN8wh/KZRwTAWBIZYK5QZpjJhs+sWVkL3GbDeLWbMQt+P4UQqS8OD7jeVSL/NQNmxgakjf52BMCA==
