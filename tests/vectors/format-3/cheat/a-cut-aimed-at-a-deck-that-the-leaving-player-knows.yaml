---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: gACP9ovYO/IfiNiWcTUnsPwDTpmD/2bWn9yL2fGp+7M=
salt: 90rbYDq6ZBeAaeonrl7ULcmP5vZcNkMGmbLjTe9ecVk=
ruleset: '{"cards":4}'
sig: Yx9kM2CwxzmuBq7bFGGIUcdQrY5BNbmbJUdsDtjzouis9lvsmuxoHcdMhtxpXmj7oF9Ys17Abv6B8zM5aXxAAA==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: CuHauwfQiQLXLR5gODK2RtcAhUAB8iqI9jUzSTwv2Y0=
salt: +Mxvj/ys71RLBB4WjJUqfiox5HV+fG4Jdiet8hpCC90=
joins: ZxocA2XRSYUWCRQgsaP0LqpptVj8/W1O8oEOixWfIgs=
sig: obND2JGFW/AagBud6mkdg7q1/K6jZJuCCpC3O0BVp4oVDdYcSxYDwtGfB/vfC3+SQC7vn7EUi5S3vs61viHlDg==
---
entry: 3
seat: north
do: shuffle
prev: IA5OCcTJpuKscvd1pu3pWMDEV6GvEKDHH12Pw2m38WQ=
tokens: 5kYzm9wAJ0Zj55dsrSrjzYH77TUMQ4XzJY/WAeNP33wofnVF8wIQpId7jj2JFDq8OlyZNofJxKxxWwOWJaiUKKJlIBsrYM90P9d/nr+CO8eDWciOZ5bPiZGF07JliPdgRhCpqUjGg57vmcpMAEBvGAdM4D5GkDThVcpYK091Tmg=
sealed: ZvYAnmlIA9r/0b2jxDNt2usOtgXja8c9as0uwNbduYhVFnqNlYqGbM3f2l7JF0O1kFhXw1NjSAjUw4Y1ELipnJGd6Hw52CSh1duvsg==
proofs: AAABAAaKjdsocDUBI32z4gMxprYyceMJ1tWhoL5suiLNaitMCAiePkV9/GGfEbMmO+5Jls9xFGChi69hSyWo2SFRTKwMZ06HlUJgY+M4frJn82DnKvDyj2/lmn5Iqh63xnJJ0Qscx1KA7oj+X/bhHdOP2sXjAFW1yaqwlU1ZJOuhPv5/BxY9d2PXmakIwQAoaqZsukvH5kXephXiIrgtNU8raPMH9+JFn+3a6wFS++UQeJty4nC6yJGDu9tRVqp2xNudgg6DWfRj9ff0VV7zZlPciFudO5JWjTJ5Gg8vkAaEc4umDxVtYsg6TGuLbkZ+6yaXtHtMIzWUOhtft5A9+Wsjc60=
lock: QkGG71x6CmNVIA1mFVA04d3XMzri+PgU0Gpeehptm90=
sig: OG5DiX2pW4JwudmzPay1mRu0vR9wxowwyzHD4+LVpZ653c+pMG/y+csG4FpgG2+4j8XW6214UxPdMpsTrNoVCw==
---
entry: 4
seat: north
do: take-over
prev: P2RfFIp85b7MiXQMnTJ/a8FR7DOMWeEnfkcmmk5jrMY=
lock: qnIqLTTT6Yb253SkqeDb3QWx4xiFGt1ZrQLSIoDVDVQ=
key: 6u0x9h0BEzIPQYXR9idqw531gYi5fkdtzocJZRki+zw=
name: Sub
pass: ggMI9+nNGp5ibCU10jaXGVFZ/HRsN8TALOgShJ3Jvno=
permission: 32Ohgxw+Q2dQJwC9bjpaQE3dmvqV7DOsWV28WQEqSyToMsZxUFW3nIvM7tLV+ewST+9SidDFDjbEdaW4jDSQBA==
acceptance: srjmKC0YmM0fylT519to9/uEEH/s6Fq9UXZQ1p+zH5nbtCZY3rfcRSlpYFS+DUrtgtumFL7GHIzX3933KzzLCQ==
wrapped: ingh+9sovieUeEjTRImVAethcxNL4zzzEYwKO8JJlf4=
sig: o48fB115NwwKfTb/mMliahOP7Flx4HJymuFphsgzd8tVBicWa7c29NbZCbJxI5bKMm4E/rVGlW79wuPbyCBVCw==
---
entry: 5
seat: north
do: pass
prev: sT4xdkdEvBOBJlsbwAA9iHhR1JP0pYVkBTijwcMUD0A=
sig: +IjNg6CcyiTYdyP2X+hJZ/YPtZ5Pg9HC5Edt032hHlJELyVrce4xII14Zic+JJ32Z5EzajIGoEXtXUvbzAyYAw==
---
entry: 6
seat: east
do: deal
prev: 1Wjk3Iu2TxS7mzy/sx+ZksGzZVjxkF+6IjRfX+QwDqo=
lock: k4sxpww1pGN4l7SrkWmCDePfQvyJJdo8mK8dv9/1FwY=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: 2/hdgDMf32nhLTu/oY/EyHwuRIMCeJ10LyQH1PodRi2xuPyrJj1cypJtYAcG7io1R+d7qsU3sOblWeIzzlu3CA==
