---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: four
rules: 2
scenario: evening
seats: north east south west
seat: north
key: BCNClYPCqEzHR/k0glOgMoO4Ix0zCMyGzsh2/w6AdSY=
salt: RJRG33W0SgxnJNRS8EmHDIpdVy1u09RrbMfzha3gU24=
lock: 0Gkm4LNyPiWyX0Tvp+oGE86usklPged+ntAWL3DVNfE=
ruleset: '{"cards":4}'
sig: g2jRXqBP4ikoLXbJ8X0AXTp8vTClkVxUCHbUMsJ2xMNws1iyhMkdASR0A0a89k6EeZVGuVkIg5Ei6+M5Dy+PDw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: BCNClYPCqEzHR/k0glOgMoO4Ix0zCMyGzsh2/w6AdSY=
salt: o7zlBFP/dY0ZM8tA/Otw6nKcUan4AmszG5RQRWE8Dc4=
lock: Sdqcpu23t8P09cPQPpKYgSZYivu2kKNe5tZxvDyNG9w=
joins: aV89edBd3qdvIopQuNQMJE9eBkVNLfLIswINmUhP6GA=
sig: 86eLdGfGw7rl3peLwpDpQiMzji34spaUP0lXqVjqyeFyECMwVPBYXa2QtFkA3z9csN9Hkbqui7e3bpZo+Z+CBA==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: south
key: YIYg5D/TZEuru2jVpPAmine9YTV8tcfILF0W5XAyECc=
salt: ddUWAAWV0ffddWRFD4tgCt6a7dO8fy5RW6KGh8MMhj8=
lock: wDxbdh53Vl9/k+RCS3Ii707iHZn6PziC1wQ3OSORpGM=
joins: aV89edBd3qdvIopQuNQMJE9eBkVNLfLIswINmUhP6GA=
sig: LLx5pefp5Pq6+8hKP6dgsAy7nBv6Bh19QXEH14J4TAOkrOwpm5VX7Oo1R4HbnmGNkEGra9wdsSjqx4RvYjj5Cg==
---
entry: 4
date: "1970-01-01T00:00:00Z"
seat: west
key: GJuqoK3i8jd/9L063QbpjOhhv1BRv1eQPXzwj6Dc8pE=
salt: 6aR9rMlPbTGoTgGIkqfil79N0PNPJmEf4F7GLK7FPxo=
lock: yq1D0kg/UPwxjDYHQx6uQQM2fZWYF1MGFIwNOIQzV8A=
joins: aV89edBd3qdvIopQuNQMJE9eBkVNLfLIswINmUhP6GA=
sig: 7R0s19R6FNrmXbXlSXhnMRCy3TA4LSBSJXZHZ6pOUXLLBlPqrG6hMVNFTIbu9CsKHUYnqxc2KRzbqfRapVLbAQ==
---
remark: drop
number: 1
date: "2026-03-01T18:05:00Z"
absent: north
seat: east
game: aV89edBd3qdvIopQuNQMJE9eBkVNLfLIswINmUhP6GA=
after: 4
sig: NsY3fzIAXZ9LXC/uKyBysMztCtX8Z5F+X3oTew1hBFUZUr1tekBXLfrZcXreTW1yq/ex27qEgKheTALE2sIeDQ==
---
remark: drop
number: 2
date: "2026-03-01T18:05:00Z"
absent: north
seat: south
game: aV89edBd3qdvIopQuNQMJE9eBkVNLfLIswINmUhP6GA=
after: 4
sig: IlUXdsR0NGuXIIfswOG0omvany5FVABFC9e9hvS9BymBXKDT5rI01o8pSauu6o+Kpmu0mYzuzOOd75d6vQJeAA==
---
remark: drop
number: 3
date: "2026-03-01T18:05:00Z"
absent: north
seat: west
game: aV89edBd3qdvIopQuNQMJE9eBkVNLfLIswINmUhP6GA=
after: 4
sig: Ypo0BNKfZ2WHlMUJCxqzQxXRM5WzxJDFA0TFKSDN0lg6/AP2gMf9U55wDiLB8zt0RB6KDQ8WPB0vB3SG7c67CQ==
---
entry: 5
seat: east
do: drop north
prev: paO4CjVQjupBrC8zZ++CBg+Le6s+8C4Pd3eG6LkhNeY=
sig: ODyzYbV5nQh7+bUKcCUQkFtnLB8QwtIZwlu+zjAQuwMw+m1pma69cms0XYWrHbjNbcH19atL86GcjceOVa0QCg==
