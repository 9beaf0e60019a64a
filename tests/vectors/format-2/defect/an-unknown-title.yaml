---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: chess
rules: 2
scenario: evening
seats: north east
seat: north
key: L7Xvbl3gS0Vj8A+K2JMcrNwFgvsJFrffwLMB3e7Ik9A=
salt: PLha1LkIXsQKEviLXtSp1f7niYtaU7k6iPRIAa6PO7A=
lock: YC8k78dNKzDH6ctNMY/ntZ8Eg3JmABtG2UmGGWddq+0=
ruleset: '{"cards":4}'
sig: gvLwzz7jQmz6HlHgBRlrAlnhVkAJWQGAZvy0e0p+9jiHDHZS9wjWl8LhF6QrwWChMLhBc6HxW0X9lcw6cRePCw==
