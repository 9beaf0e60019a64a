---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: qDIP5xeYUBgxRcrXiKIEUfS2nCb2OMsdFEGKLtxV6ZU=
salt: viooUS0v0RviZj1oA+DwdU39DhJdq0hvQsc8qRsW824=
ruleset: '{"cards":4}'
sig: 42r1lXy7+UdfNusfHXqGXzCYzD3Xuigsb4DAaWDYM5Kn3ChQHB6SAeyX4o39WFu7t3Pzh6JUO93liguhpYXaBA==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: P4J+1Q8HYNNyXLm8TdeA8JT1IEfih8/vOUFrj42oQW8=
salt: rchoki/u0vsge4vvLeRYLYfrz6FZfyzjhbnqzcyvSxw=
joins: S8uNrNacUVuL6U4FVIzcwvtmH75UZ0GXZ7CMLi85PX4=
sig: HyRSS3VkhETr4VbOMgZGnq6AcH64q0W3YLa8nObD9tUYz7Y/Okv2G/maCxQGb5bhnh31FMLWRUQQ80zFVquFCg==
---
entry: 3
seat: north
do: shuffle
prev: cC7M5IXCmHOHuttKbVqVGjkT/ATJ2yN1HZQPmtqne4Q=
tokens: fMRkggCifPDSWRlz66bDoyZWCbhQK5EEtUHCkbHWTjF2QSparS9oV1UC8iiJkGhplFR0dY4sxqKt2PgsUb1QRXS/jPraxoBjvVjadHtmrxihp8NO9NkO9TAXDmopzUV5WJB+gJ8RH5PJC7XFDZT4hhHUt55pEW7zSRbIlnRqcjs=
sealed: kJvme3hL/uyP0wZhE29cplf3Q3WP9YOI1oDRA5R0sUq3/k8y293vEvQNk3bat7yWA5CUoLGXQ8bdWe6FVu+kMTPlos5EmWFJVuVT7Q==
proofs: AAABAAjxGOknnu0j0Et3rvQVqX5hMIIrQLj7szirUKy6eBKND9a1l9nKjLevvVWn0v+wuBior0xwqmQnrQuh8Eg5byQGcV8qIGI5XpTTOGTpwSBlc3ChW5HJ38tYJhtF+CD+ZQRqH4Okf3wKofIvZ4a7it1ZJga1kjMAYo24h7fFse1YDupVlcEanwDUTLEM+y/lK/h9gz6D+uYN5oz+Ym2+h2sOvIVI7NMyyk35H9/pcvpNyerWOmKAGGl6NBh1eFRbowynKstZLLGQivqRFK/T0CbXs6cSrwJYmwi0J5+g4ShyC7iqlAXU6TSQ2Bu32+IDWJBpMHmdyVt7pRxWMb3Pr2Q=
lock: 8Gcdz6ac2+co21n5s5v4kVNErqO2/vWQh4k+R0fDYgs=
sig: TCpsMJEmBGfxqGv1bL09i6P7iJuMcYETWD4EIDqqqTLn4DAFA5KUyEo9/VeoS6Nio76STmsQhTqViYA3jpAdCA==
---
entry: 4
seat: north
do: pass
prev: 4bizhebCIP3YhD0Re/m4swJCC8WOL7/eYE22cnUUEfU=
sig: dPf+kXIelQdTj/fz3wY3T1fyrepF+bdrGIsyR1KIYJQCvov7AOSraIF/xnL6HbZ3QlumOnGh39iBAseIRMSGCw==
---
entry: 5
seat: east
do: bid
prev: xV4XqIKjv/cBNWSCj7TgnA8ERZj9FA05br+1W4wsouE=
tokens: ZHW2xAh0Z4REW7Hi2Nlr+qpFSdHqhPYa+FjMu3wcSgc=
sealed: kMD6FWFOuS9E9CK4gb8P8txH+Ou1SH8ujxc9I6fHp1LafG2dWwNwnj8FJhH3sE+iQMx9J2BkJtdaudz+smKHD2ww3/QTmo2g/Q==
proofs: AAABAAznoPq+sIoOQ9TBObE7yYe/xXYDSgjfVn0bAD3PVapyA45dqBwPYlxy0MpQdzrVPC6GASsEHKktJvD9G4CtSmoH0xiGNIttT/tki1L+oX61uMu0L1lZ4CY3dbRyaaRW+g7vWcd8jxL2bvi/TTPXxBQg6yT54V+7dHaD+jVkw2vZBdrz2RfEIRrvjSZpu54vPBOceDUgCvjzV22ES53iB7EH58TSZ+wgfKL6UTNIhT16imZwXHAB5PTQfiyUb6ZnCQtCzbfJqRZ4S/FovbEtJG/Mk6AZFU+lMBcotdyNw8adBTrHS+zVTiuN6tBtuN+g6IaP0VvCvB38f/AjwwNsi+Y=
lock: rs8QZYvHhIqCxgS0YJ7X8uD/Aoo8k4LF6cXUfIUWAQk=
sig: CkO3NLM37LZFPaGqEDwUoi5ypa4W9oaagr/Zxi25uDDnUKMeDuLzbkos37S8TMAA0d9m3F5SJdq55eYuVupGCA==
---
entry: 6
seat: east
do: bid
prev: DBgZDyQA8U6lYSAaP1XPu9qH4gTS+kZrLVtX15CnL8g=
tokens: fC+4EXXjSqE8mSdOueUpSV9aCdBwzSVrfFSuvKFp3Ck=
sealed: kMD6FWFOuS9E9CK4gb8P8txH+Ou1SH8ujxc9I6fHp1LafG2dWwNwnj8FJhH3sE+iQMx9J2BkJtdaudz+smKHD2ww3/QTmo2g/Q==
proofs: AAABAAj0fUWcHH+cJyqxOX6ocxrgjnCyz9xA4p1zFobAbEqOD56W0vVpxQVt2LyuGGn5YFBhOIpSke/LKXYEe008LL8HUkSRngQp6QKP0weM1EP1aUYrZ7K6cRzh+/VmE8Z6sgCfwyWy4+rShyvKDlw48t/KMrc2i1FtzSJCtCjxyMgzBOllijdpdd2w+GCd3mVXOd1kRpBJ74SVU7S08AW1NEECpj/Qya8hN/zSxC2VF+M3j+ab74n2nLy1NstB02n3PwDVYE5wX1nJPWUvzFAo6eED3g4KOBHwACjhRY7IfEEIB8FAaSKg2JuaUDZjA91Bxnm+BmawU71EHQWLWKAMxok=
sig: mYQ5IZShj/VyPbL2trAau+l6k9xYJBDZ9wdscO2vBNlu22PItQ8jDJX4YE83L0YNx8R6lNgLO3CugMTGjVgMDg==
---
closing: reveal
secret: /wQbIwWJJRHy6c0zdRMKqCAby69rZzHBZs4GQTZAxSs=
seat: east
game: S8uNrNacUVuL6U4FVIzcwvtmH75UZ0GXZ7CMLi85PX4=
after: 6
date: "2026-03-01T18:05:00Z"
seating: cC7M5IXCmHOHuttKbVqVGjkT/ATJ2yN1HZQPmtqne4Q=
sig: 71YFVk2rs0J5IqcOa5cfxvJ0SDpCsXfr9CgtJ1y1Tx3ABe4W3Ip0JMuU0L/34N0N3hNfyrL2Hx4JpONiMhsdDA==
