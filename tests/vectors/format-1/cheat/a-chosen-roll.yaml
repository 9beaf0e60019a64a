---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
level: easy
solo: east
seat: north
key: yXGD8JpTYkxyE486SpWmrGtLE/ZpOYgo1drJn3wM2AQ=
salt: oxEJ562iEKbISoL9cFjzxpy57EAUGX2K6m3ePirMAck=
lock: +SYPSu5B2IfsKoCaBGy/vdy8nZAZCyPsbPLCtfD8O2s=
ruleset: '{"cards":4}'
sig: Fj1hEV4LWfArBGo7LosRWVLL/mI0bsNvWnFbkx7Kr1lLJ686HropS6N/q6fl0EG/7saFQhyZvAkABACbA5AsAQ==
---
entry: 2
seat: east
key: yXGD8JpTYkxyE486SpWmrGtLE/ZpOYgo1drJn3wM2AQ=
salt: 4V+umY/mWvFVEfaOS0fcSyGGW3tOM5y7c2Oj6uMx0cg=
lock: nZkZj9rYI1yy5egGToDmm8uzKV+bYnz/7Tv4sRngMCU=
joins: HX5NknAhe52t3gWivqKTj6I5y5fA7ScEXT8ANtY8A78=
sig: dUh4DVol+n4p2GDQCGfbloMy93ZWUEMxqEW8V73X+Lvp3I0l0V2Nr94C9Sa5NoOuawwCSdbR/dNGqRT75WTcDw==
---
entry: 3
seat: north
do: roll
prev: ORlwvDIh6bfa13dBVqK6oWZ5WgvGB3LhJ8dOKxKNwmk=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: 7NglCPokcV+9I+JhffhZoPLzgRxsEOPmtV8BZbIK1bzwLvwqcAbNraua3Kwc0nTr2aXE5BJS8jkzK7zYm1UrAQ==
