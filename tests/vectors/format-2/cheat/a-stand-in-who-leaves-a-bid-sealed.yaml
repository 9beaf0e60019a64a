---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: four
rules: 2
scenario: evening
seats: north east south west
seat: north
key: dZNFlTA4FHTmkcXkwoBwYbskCP/iCtSBcLpFjqd8aSk=
salt: un6sW6TjHsqvtlfMMN8o2dqU9xuukJ60GdSza2oCkBE=
lock: wOo5uqGgrzTXPG5LMa7SJbjDkKCKkXuV25iNBRMcVkk=
ruleset: '{"cards":4}'
sig: JDLY5yd8/mBr//QqlAegBkxxb57h3LsC3ZHcb6c8dE8Tab9f1YtvhLcw7Mc2E0Ms2DGweqXPFPRaIdSfdqDeCg==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: 2dqEa4zV1caThH3kfRp8gIi+Z7KjI6K+3W3oZ5sI81Q=
salt: 3z80zAK3JHdcD/2fHJ4HIY0VX/Uz8K1mAJ/oIVsCikI=
lock: X8BMH/3z5mUHOk0duEuyCjrcdvvW6UyEoOpW/TKsv0I=
joins: feRR0MtByIsI0F8yI0JfZ1FVMG1nHhCSjE87G2B05PU=
sig: Ngd39jt048kjRYfV9IzW9n81+klmaF+IuttZC9DEJTqLYFOItC2amoLa3sWCZdXga9EpYVmdX82BtDMSAuzXBg==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: south
key: WeUIog59Xj6AFAXVhRJ5PP+k8fdoWrdJRFGEoW3dh1E=
salt: zOgwLNDT/tTxCtEurGq6CZqeahLZ1/9grmpDUgfMVMw=
lock: tkrGlhECE+lf4X3f8H+vphfbKpbU7A1W2IZPjOOe0PI=
joins: feRR0MtByIsI0F8yI0JfZ1FVMG1nHhCSjE87G2B05PU=
sig: PUg4wtXUAOtnusziYIIVKtzS/rgksHyuW9KoR+Jw5279Ia9H9ATdfy1xOeDyX+HLsrtf0Mop/WPaOXAIE/W5Dw==
---
entry: 4
date: "1970-01-01T00:00:00Z"
seat: west
key: aPZEw7dPtYkCUHrFbeml+4USQeGJrAphq+HdMaWuJ4A=
salt: wrXO1gZYZhAeA0LrRLCF7nj6TiI8KK/frEMUBwmH/IU=
lock: FicMToHcGJ8lcbbr4sx0YLWrsgsV8FcMCxYaqH/NRFM=
joins: feRR0MtByIsI0F8yI0JfZ1FVMG1nHhCSjE87G2B05PU=
sig: GddufZ5GDwgnR6X4L5VKp6zfKhy60yiTyZ6TyFQzSqa3Tomaj+isRgMowgYLvqU+/FZVNVz5aURwP0CiEP+7Ag==
---
entry: 5
seat: north
do: bid
prev: Metf+AvgWVW9TV7x1SBX9iT7RJk48K+jl1s1tE5YDIw=
tokens: KpZzNUw0psZub/CpKd2Mw1IO+9qRtgu/MoM2GJgWn0c=
sealed: qP10S7CSPr5N2YpkUNCCsqIzWcFJtmOb30+iqzJfER+5L+aZUm4uMdVEFu0AOcu8NoOB6oG2yHXNmW9aifYSTOkNHJWK7sVW5Q==
proofs: AAABAA27wdxqtEbMQHgBUV250aLWSOCY8ysHScZBSqTBJpYJBU/xDR7WjrW947uzBOK440wnV5EKtgGDHjvKy4BCbUYGtKbd12wpIlRVH/FgyYyqwjj8FT6C5DlK7fS3O+Nv9g6T2+U1AuXMFsvS289HmWHyIZ8VwbWmSVlnxvVnxm/zBTUtlD66sfup4BrvP2Erm8TCLA+bJxngk/GWkJVFx98EDxXXBvvjjx+rJ4/DltdUXyf+hGtmGdTZi5xqpGWgmAw21XxokcoIEt2o8XZstJ6xZpgXLSdZbig/IvLUpoRzDfrEDYKQntvg2yR9j9RhEonyVcM+vxn2N5NgWRPXpvA=
sig: B63RjsDTOWiSvzmDGbNEOdVsZmnA7Q/P4CgFGSvUoJjqzwRojVsEkTgn4cdOu6wKj0b4HW6bpnHwPEp3CUU9DA==
---
entry: 6
seat: east
do: without north
prev: YKqlNsRovrNaRjjydMc4MzGuZQkrW+/OCLxNKANiXc8=
sig: h2xUhlVXKx34xvt3KFHyAaC6ipFIljKKv8mnBQkZnUvcl2ZwlD7u1I5bxNPOiaDCqM3F7tWxwUsO6AOSfP78BQ==
---
closing: resign
opens: AjSs08WKgTyJExk0I4wgD8/9t/WEkV0MhPnqytAgqMYF
seat: north
game: feRR0MtByIsI0F8yI0JfZ1FVMG1nHhCSjE87G2B05PU=
after: 5
date: "1970-01-01T00:00:00Z"
sig: rtXLI9i4+Gain5m5ZtFLkqrKlYihVxsCOHV1RUSAvsrYdYKl5NUnatSqf738O/gViGW7g4WQALqWCJy6AViiDQ==
