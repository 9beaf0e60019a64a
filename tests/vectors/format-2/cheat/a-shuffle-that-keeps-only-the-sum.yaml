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
tokens: QCtupa+rM9yz7mxEH3Dmwk7JdJXlmElpQyADNq7aChcqyWDG0wkP7NF+xqfb1TF0BST3NMI97oHs8IGCsJbyGkAHF0/z549Li3kZB85EVLKhsD84p5hjzsaq9GXyh1dMOke1OtzogeKNOkHt5QAVWsDVUf05aZT5U5LZACQMGAk=
sealed: iiqIQ4+iwCLPleYDkuk+WBaq57Y7a1LyF+zcWQLRzBQ8yrWEnCZMHfGCmF8LRAd/1QdQjCexU03r5S7ZAwBAGDiYhNgKwuOx8oRN1g==
proofs: AAABAA7S0pARsgkDzNTWnwkIs7rVtZrb2slMgWs/r8g67HowD2pZelu1I4HgH8bt5EYt0cXPU4GbNK/UiegN+MBoD6YInu4/BH7CW+ZjRPccEEqtUOWqoquQldseFffSXu5LbQBwroo2wtQzz7oj20YuCe7yVCa9I3LbrOt+yZi1NleUAelg0rzwudgqZeglBetAzTGUoIemQ7vmSgcHbZEJGTsPKEYVhx/gyc+XdaQbQg0/xa6K4sXbwqlKxadn8uqcjQ7YncB8laOuV6fvCaNanR2Wfi7ddl5AjZzzTICkk1K4CLVcX8Lt7EPi3+ItiRwlsFh3YrGuGaZvkW87A8usb0I=
sig: 6oOjKUjcWs5PrbxabHiBhrLQiLpG+K2qJdCFwg+HEfcTYtU/WI+bhug84cjz/XaX/8tY1vQNdEuTPdr+Hl6LCg==
