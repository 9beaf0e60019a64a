---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: +9bfzJIuYQdv6jnAY2ohSQ5tDbxdOgId6gffZczW+dM=
salt: g++SR6PicMl3pmCC0YPAMmJHK3xjSaUoUDd0TuGN9Pk=
lock: GqqvwMephFWYdRff5+8YSwE9UxHocXdgyPMkSVqLP0I=
ruleset: '{"cards":4}'
sig: CSLcMsq6W9rwlVC0MeyCEY0r1c59RTw8hzsYoc9rF1AoZrW3WESb725ghhpfhmMi9B1U6SqW+7IOligH4xW3Ag==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: Lz5s1AMQHOqasDnKWqyTLXPSb+ShfnA/mLFryVvBoFE=
salt: RjqYZyZqhNi2yC3CZV/ewVwFoFJmoPIrLl6gET6vIWc=
lock: eRuwbwz2Bs48luwFCVe0NjTmn2c02LXPwirtWbk8GGw=
joins: Q3ftGjfwxwx9CU8OCIS0vsxdJaPjY/b8FjLhoJVSQes=
sig: ufnsFDs70jxDRPUEHS5ZApbM3i3cLZ8Ewv8s/RLMEaUYD6QIC6wRu6hn573PozVOQ3Grva4aVU2TiQuXl+v3Ag==
---
entry: 3
seat: north
do: pass
date: "1970-01-01T00:00:00Z"
prev: +BQVWbfkI2vkDg3Jh9ND9j6RWXQYZNECLNDB5eiCIrQ=
sig: v2l76A12XTNy5hW4FnNEDhC0gta1aNAGFfqPv0/3n9MVjrzlOdnZQqwqcI0ca1gIKDW9wpeoO8DYLzkyvvXIAQ==
---
closing: resign
seat: north
game: Q3ftGjfwxwx9CU8OCIS0vsxdJaPjY/b8FjLhoJVSQes=
after: 3
date: "2026-03-01T18:05:00Z"
sig: 0LnP4/8RMO6lb4PbaVqGg9TvfmYHRyb8pWj2iRxvUwUvmWBGq8+GLJP+b1mMpy6b8EEcgs4bs2RYeUqncKPqBg==
---
closing: resign
seat: east
game: Q3ftGjfwxwx9CU8OCIS0vsxdJaPjY/b8FjLhoJVSQes=
after: 3
date: "2026-03-01T18:05:00Z"
sig: ZdsH9WcOY9PTDN+R5YjxQL5n8sOl7zHKvzHw+2ecEETryI9lZZVmbNKE/Zi9vFhU5KmPcNLEqApOiQEKYQi1DQ==
