---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: four
rules: 2
scenario: evening
seats: north east south west
seat: north
key: CaoLWfGTXBK/xFlKY2pLsmtGCnOQKCCX50rjt8GpgWI=
salt: XW/xrcXj7yjcxRElJ3SGSuE5WZyeC9nwOp6xFo4BUsY=
ruleset: '{"cards":4}'
sig: oHpurERJw/nb+b+JNGITLjlN6HtXq4BzKVBHT8QBgMinCBE+mgvDzdS5b9xcGElD6cZDp9LBJzW6o2wbBFyPAg==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: 9w0+1Ut0OQV9T+KZMKY36hkyvjEbUrrke3WngmHFcjY=
salt: 794NgNytrsiG8ETyuY0HoXNQZRwDvwHSgM4H6R7XTqo=
joins: GRhaXWnaReE8UrhI2kWtJmZHOnlvCn6Xn85VOfQPRgk=
sig: V3di1GEbg5drVjBwpEPz705T01HkrUp9tHDJjVxYh4Pxm2mmchBD9yPdRmvveFs0LYntulrQLlzyvgeZZ2NyCA==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: south
key: aBqKedL7AcBZ7olqJ4Xu5O5qjAzukpHgxOlzL0Cp0Y8=
salt: k5ZPifoju4hPq/OLpSJO8GyBz8M88Iq2JKjlsOF8lLU=
joins: GRhaXWnaReE8UrhI2kWtJmZHOnlvCn6Xn85VOfQPRgk=
sig: +j1RDMNCGxXZNCUYkV7Jh5WvustQNhBnrM5fNnTN4pMXHpxXg0wnTTQUoR5UyLwZ5H7zrrfKNOq5l5OAwcAuAw==
---
entry: 4
date: "1970-01-01T00:00:00Z"
seat: west
key: 3f2qD1fhrUulB977WTuxKDjJbVfjNieHqzunVTF5VMQ=
salt: 4GPnL/h3lLm1CPKSaMZMaLH6c5ycL5oMZAq77A1GEb4=
joins: GRhaXWnaReE8UrhI2kWtJmZHOnlvCn6Xn85VOfQPRgk=
sig: PhXTkQAd3zazqgTzW0U4L+NgxVnGAHqqAcGtKmIQRj2u4SGBuzB5aHqtCL+KdBHGDqvGQ9CbgsuLZP3lefUNAg==
---
entry: 5
seat: north
do: pass
prev: AvvtqLkP/UapYSHxqXxCn3A7zOk+SrDlk9ZPjuHsDCU=
lock: Id8jtXT9Mx3Y4N/8e0WPyWxrEw8DhC5Bdwa45z4iJA8=
sig: cXcV9Ojaih1+0/EX7TLNk6DbIw5De7RpuoSmL2qRHbgarJ8Mz99nB0PkHT3aVaAzVmO7vtSin8UpXVJgFouoBw==
---
entry: 6
seat: east
do: take-back 4
prev: lbd+bPdfoufI35rK+xK67obOjj0yaKn5ahS2n4+3pNE=
lock: vwr7YAQXKPWRGQaPkQ4lNapkZ04PJ344U78RmPEKKjA=
consents: ABioF7nwVDEzrIdUXeRtE5S5a5CNG5GSvDy1E+ayu2YYMOt/VD9e9T9yUSSQVfTWTeXS1GI5ycwEkKaR+14MVg4CPggeCadrpItaBmWzOD4Zp0n59vGYvKG7KR5+LshVRNjWmvtvcb6cBmg85n9m5mNougWOrJ79bc35rzNvKPU9BQPYKqX9JlGQBTlA8kEPoQLsrF0fWpbObsHnL7IMKIXX1t1O8K/gNYx58HJ3vy08ms3cvFNJyeNPDDwVtJAk7F4C
sig: J4Uf56JL68qd9gf1QUcs0iZXMuK24cLflch7OKaGj6ekN0L7QsHEqFm1IvuG9EU+VMjbjqsgpftj25Jv5zw/CA==
---
entry: 7
seat: north
do: win
prev: G3/RSqMDLbvKLxG57PVXvvA1nrH/Dhyk4Y51TzIQ2eE=
sig: dAupSh+KX9ErUWcfepFLJ8Gyedoi9V57RCpuHCVzJYwq199PfeOaT64Xf72e3zZBF9YTIxcOF9XQTXMxw5siCQ==
