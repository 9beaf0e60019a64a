---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
level: easy
solo: east
seat: north
key: bmQPgl+MBHWFu6XdsWH+CHHCpZYQOxVRXQVpGQurvu8=
salt: MPkMgu4vlGBk9s9PXqsHTysX7v5zH3zaZrFSGTES1iE=
lock: DOL+/2y9omveVI1C8bwzVxPzCWs9odkmJkIyEcHsLfg=
ruleset: '{"cards":4}'
sig: aazL6kpY31ZAsairpgKWsBw3pi8zQlFVRZmSF54BmeWyQZQkivfwXg0uvEvBL8Qt/Qkt3RCf0Fhf8ErgNsKUDg==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: bmQPgl+MBHWFu6XdsWH+CHHCpZYQOxVRXQVpGQurvu8=
salt: jCLnUkhLuYmbiwwpEEcgWEP3NuKn2pgpDIjTwNV6TSY=
lock: t9Rv0ktmVT1jRXhzUKalCb0kwnaCkUEDhwNz3nMmP5U=
joins: je0CGYzaLsbda0FnSUt8pFI+LpAJJwUcCUVWEUkesEc=
sig: qnD/B1Bmn14nrDA6DafTPbrxlK9+H5kENzRg6BohVhzOBmMg/p6ELNCEd0P1Pu5Tu84+RrPUayTf1GEwGxY/Bg==
---
entry: 3
seat: north
do: pass
prev: OZN5ZZDyFTBVc6m3HiUfVZVdACm2oWBhpwRE1v16lRw=
date: "2026-03-01T18:05:00Z"
sig: FLy0778waLMHPV4+LopX8iGy4ITdPZjm6Fz2KhLBuRWFqguYl/nczXrvmpduXSJxl7Bi5GqQEDEx7Xj3op9zDQ==
