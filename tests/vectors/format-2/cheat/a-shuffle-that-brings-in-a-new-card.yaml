---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: jUBNSP3PEEuep9oTl8vCYK/1HDFbJHfKi2yO4Qi0KC4=
salt: Ula29FW2irkav/0RF5pK6A9LX0yf6D4vtseees/L4Nk=
lock: GpPJ9qO0Kj6dpJb9t84hqaFfryNHSYAyhMM7+ApM9wE=
ruleset: '{"cards":4}'
sig: OKea8d8qr+J/iAGOlDW0ys9yOTBGCQ1RvgV+u+X2lnsu5D3BkiIuDIfvn+yTZkec33WMiZotb7rztdFrP/KvAw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: exee5wpSB6LzC74ZHtv4ALar8BlcMVSJlhvNUQhkQiU=
salt: 8YvghOZcO9KeP0ooAeWSaHHfLmvJU8A2XU6fZUoA5Zw=
lock: 8ym/uuWQ6oEmvuJ7cu2N+1zUxHJN9lqWymgah8Z8pNY=
joins: aBtmjrbzQbdj3zR6TAuHJXA3qAS9QJH0KTCqZnV6tng=
sig: kb953iu8lQTyIHSdKQxsvAE7f7UvFSbY6Rs6IGmbi6fIROhnIZROq+4KRuEEdrtz873vANza8+6YVaFnwOE6Bw==
---
entry: 3
seat: north
do: shuffle
prev: 04+r7pmxIuZCLrcuNF+4tAJQrgen2tHKYi6gkIu27No=
tokens: 6OkjSf2liyx+l7shdWBYt5JlFaZDjT9/sSTReWKRe0PeaBZeCABP8SoCO0ItkbenS6ipV/bsTc/bC/OD3otGM8DKuwBty66kSFpZ7kRXgnXE8PHHuEiAwH5SQn2oMS4Pzj5CGyPvPSu4mjGOF/vGrvEZXtG1LYjakT7AkAXHQSA=
sealed: 5lJMmYUX+x+YDTlN7etK2v3mNYFAFdZZGm6EJvuGYzAC45+EWvUKItMIs52hSzFHslL5RTIaQURsoLT1aQZWy+R20Jfb7tdosS3ycA==
proofs: AAABAA7vi6urpQbUHQ/jyJdXexe11JdjjDGFyRGogYeutSaaDAKhMJC81SVIMOGg2XrvUowxigtE5UjyAX9001JTgOUEZRa13DOw3Cl7lYET1IhtAipD6AyUm+7RwofMD3D11giH46RxXIr1DIef3/L+s+4HzDpkiF6yioHLz3l/IIH/Dzda9L/VdUz11MKkHIxdOmdvEeGnSCh0QeRXunmvBcENiv+QJFIW6o80R3Lng0fDcU+chPCkR7yUssK/KcOLSApUXhM4KeUUZH8L+pvDaWUy8o7iuag2qGZtjt2zWTygAQLtbE9bSfW7WKHLS3+mQSfQL6ENbvH6GU5JdOcLYE8=
sig: 5rYA/d1Al4pHHQegZ2Q+I9Xy9EjATh+cR/tAOMv3Q1W7QTmMc9StG03ZCbP8rrsxlVtevSiQ28FZr/T84H+BDw==
