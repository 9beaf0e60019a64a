---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: east north
seat: north
key: L7Xvbl3gS0Vj8A+K2JMcrNwFgvsJFrffwLMB3e7Ik9A=
salt: PLha1LkIXsQKEviLXtSp1f7niYtaU7k6iPRIAa6PO7A=
lock: YC8k78dNKzDH6ctNMY/ntZ8Eg3JmABtG2UmGGWddq+0=
ruleset: '{"cards":4}'
sig: k+nm47Ajd93wVOKSt2kVz+FZtN4DliKexOTzj/YaU0YCm7hNmITOYG2y/OM0pQXl9fuBMc77uGC5pUS0P93iDw==
