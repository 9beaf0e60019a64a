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
tokens: pFtog9vdIEIf8my2qT/yl5C938Rv35zqikYA+BI/pGs=
sealed: M99tVehWT/pPzGvr/CcGfz6er72qCM9cE21Cm/FKRY2NweW+qH6boGs2BCL4uwA9UKhKx4BIdTm99cxUR07R0joiy7iIczPpeg==
proofs: AAABAAwzzerojuEQV9IVxwrMXmir2+sVwC+EcOTxeD1wDntMBmCs0OF60lzbQfLZSYcUlvF6c1WyfrnqyAg6b9cGvOIBAnZ2aDOBKlFORx1zdKW7q2OzdWMdhF6HbWOzs8JFsQxGJM8+PKJ7lp3A13pcW5zUUi1XuyRWFqqmUXivSkY8CxDb8HWDQ0lPH6eTQ0LmWDq6DkwQPjSN7NK6E7IS0OYKMq6AO0kGUfEMrMzdluwlVtsLAj4l8Bb316n3CFZgoAdisRCbXivBYAsM2FcCV+cOJbjuT0ao7WTKJ3s0sfbbA4MbztJ1vHs/o/cpxDbtBWjp4mSBk62/7sZ35wml6As=
lock: rs8QZYvHhIqCxgS0YJ7X8uD/Aoo8k4LF6cXUfIUWAQk=
sig: kXMztslAt0kRs2zRRggd7L36atlL4Gialo/kOI8GxWjH1ENhu4A1yjhPzuM+AKPELKkrHLo8OiAb4s4+0YJZDw==
---
closing: reveal
secret: /wQbIwWJJRHy6c0zdRMKqCAby69rZzHBZs4GQTZAxSs=
seat: east
game: S8uNrNacUVuL6U4FVIzcwvtmH75UZ0GXZ7CMLi85PX4=
after: 5
date: "2026-03-01T18:05:00Z"
seating: cC7M5IXCmHOHuttKbVqVGjkT/ATJ2yN1HZQPmtqne4Q=
sig: NWO5KXpiqm5Rcd7fOdkP8f5OwuQzb0ocdmNU1sQ3ZUvaBgnVb2Tymv3CibpOQQD11qFyFKmrbzB9fUIcgZcQCA==
