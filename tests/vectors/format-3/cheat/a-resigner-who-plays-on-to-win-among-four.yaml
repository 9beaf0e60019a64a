---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: four
rules: 2
scenario: evening
seats: north east south west
seat: north
key: 2H08w1+iyP+K+apG7B2s4cPArQrNpluZLERdakQY13I=
salt: 49ExWOFd/Cu1ASP2yWk54o8oA82MdW3jhMMVFmhczOI=
ruleset: '{"cards":4}'
sig: AoJi2eqbxXG9NGFJyYUWMlneImdcDvmR9LHtPifAyUA+pSAfySttAyt7vP2rjpJ/INA7Nm5AZAs2shlFvSejCg==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: Gf3jXpMLkmtAGxUHi56A8hO1Bfa/SVGSJ8lyyXulrc8=
salt: q6q781WuNsgC0rdLQlmczD9ja3NteGexitjNltR0AJc=
joins: 4XvzO3yt7WA7MynYY5C3B6PTl7fj0Oi8K7jgrIoW/SQ=
sig: Tkw3UnZ+z9/tMnywOyRvOtMQvfwitu2cxN+Knu+pnui3pFmi7DNdE26nlqEFQujXusSMNTbdwuOyYSPzgEj6CA==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: south
key: U2iYwJSsQ97sON7vWDlwBtVvEjQeqGaPSXMrBBxkb+U=
salt: lEfOHfcR62A29bJKe5gBBi5XbPMvcbLWbnGwcsOdcbA=
joins: 4XvzO3yt7WA7MynYY5C3B6PTl7fj0Oi8K7jgrIoW/SQ=
sig: afwZyPh/NJat5lBPjiMb2TkejrYLMS3qTGYmY3bKm0vvRDzeQCNJW/xNotWt4/AsTQ5C7knt0R0i9yVe4YZ8DQ==
---
entry: 4
date: "1970-01-01T00:00:00Z"
seat: west
key: ysnCYpAEsUFXazHWcuZxzs7lqDM8Pmu5L9p2gil/7zE=
salt: baHy6rAIhd0KvUAg9IkdquU0RLyFdLUDRHshVdI6Wk8=
joins: 4XvzO3yt7WA7MynYY5C3B6PTl7fj0Oi8K7jgrIoW/SQ=
sig: ahJTnbAFDxQWaI2uRzg4Olv/UNOwc2DQGtex1qNE2Nf+8lWNql8RBnRF0vcpbOWYRC7azNu6kI0/tNQy1JpCBg==
---
entry: 5
seat: north
do: win
prev: SKZRSM5mvzk/dswKP3PJYDuzZuu63dXXJZaClSCfnjA=
lock: 0U8Q6rnQbVwItowClP1nXMaOm/AsJ9rUep2luGCd6n4=
sig: QHyh2+cD1KR5HbpSLtv1gzDoeUF90PY0PPdBsh2YI9TayWmllHDDrCQ6MSKpPiJ79xV6dr3haCY4X3C/xj2ZAA==
---
closing: resign
seat: north
game: 4XvzO3yt7WA7MynYY5C3B6PTl7fj0Oi8K7jgrIoW/SQ=
after: 4
date: "2026-03-01T18:05:00Z"
seating: SKZRSM5mvzk/dswKP3PJYDuzZuu63dXXJZaClSCfnjA=
sig: oOqz0VBJtJ03CmrXzlzWLXHf4kk+4Y+Gyl6qbp0o1KWnlUGcA2SJCG0J9A3wOYeHUSiLd8WYnhU0sEBbrfkXBg==
