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
consents: Aj4IHgmna6SLWgZlszg+GadJ+fbxmLyhuykefi7IVUTY1pr7b3G+nAZoPOZ/ZuZjaLoFjqye/W3N+a8zbyj1PQUD2Cql/SZRkAU5QPJBD6EC7KxdH1qWzm7B5y+yDCiF19bdTvCv4DWMefByd78tPJrN3LxTScnjTww8FbSQJOxeAg==
sig: UxtL4Qy5zaLK0tn/4ZwFDATZ2sbwoYUmGy6gom5bEKSTNHakhW0lf3jo1O4sK67+iFGa+rhRSMWgUcMV0ZyuDQ==
---
closing: resign
seat: north
game: GRhaXWnaReE8UrhI2kWtJmZHOnlvCn6Xn85VOfQPRgk=
after: 5
date: "2026-03-01T18:05:00Z"
seating: AvvtqLkP/UapYSHxqXxCn3A7zOk+SrDlk9ZPjuHsDCU=
sig: Bw9B92UhQM99UzdO/F6ebjN6KvC3VY+HsWSP2RJ+vCchy3JEENHMP19uPgNViKOSVmavyvIyrv6VcD+FYxwFCA==
