---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: L7Xvbl3gS0Vj8A+K2JMcrNwFgvsJFrffwLMB3e7Ik9A=
salt: PLha1LkIXsQKEviLXtSp1f7niYtaU7k6iPRIAa6PO7A=
lock: YC8k78dNKzDH6ctNMY/ntZ8Eg3JmABtG2UmGGWddq+0=
ruleset: '{"cards":4}'
level: easy
sig: zb0L8rHeEC6xXbV4Hay/RlW9os9Bc5iZ0g4zpmSr53ocuc7Uc90ROt4tSa9UHcN3TlIssPUuf/nA+QoWdte4Cg==
