---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: four
rules: 2
scenario: evening
seats: north east south west
seat: north
key: /UqkQSbkj+twwh4WDVaqd3vLXL6kFtzw9LklJEZ5nvA=
salt: KEh9nmNovMgvGQl8Hv7QRM4Q99jGPPyTJF9Rk0JHZJs=
lock: WGIr2WtXXjhZoQVXd/298FiitCsAP4HWjkkmi5E9QsU=
ruleset: '{"cards":4}'
sig: NmIi0xLU3pD7NAuPpPAvGd0d4ssS6yD8FFxRm8Wnk/p2bQHUhFrevFyY5sd0A83NT72Lu4lLwIUbOY85/tm2Dw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: 5R50w99APOcXPt9HNuCCWTNTLyrlxDx/d61AmT40RRo=
salt: 4SVgW32wkjo4+ONJV0EP1ejBePZiod4+VJmGRjEIYNk=
lock: mq1PNAeCjDRGNb3e2WHJlBd598Ct1gS59jQ/Kq9McCk=
joins: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
sig: fMYu3Wr7QdXXf+74I2FIPpg/2XVfTOq/xBeBDJeNpEVZWAu0+dTzPuIev3jrtiiTIkMl99pz/eMSoMFiWSIPBQ==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: south
key: KA70kpJTS+yD0KOa0IwWcO3tZ1kjHBBzrH02zn9S5Bo=
salt: WVStRjWp1R7UPc/USAEjAZcZbn7DQchLWCQuiLZsrkg=
lock: L+5Pw6HZdNYBkp3tUmB2gP5T0dJjtCxdLcwSXVz+vxo=
joins: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
sig: padPJ2FNDK3sLXdqisVhxF7a1C80Hzxo0FQQQFgssxqGJK7Tb6kPY1e71RetLUXThHBFobEXlQkrehFDka4qBA==
---
entry: 4
date: "1970-01-01T00:00:00Z"
seat: west
key: kOk0zgYro0dvWmALGKeKcTiEB4VHmWgxcDaMQ6rq/W8=
salt: 7vX34hWgTQj43C1gj87JkJP7SXkOw+C4bdJhigJ/NzQ=
lock: mAhLcg9iqirLiTqkiJBLXjPETQvY5eO0lmxaR7v94t4=
joins: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
sig: +kwuVqUmggHPdXaGsnqJQCDYZt2IrNgPul8QTkSZXyYDZaoNiK7WzFdPxwIbEHZ9przNCFxee5O5Kn9BnT6YDg==
---
entry: 5
seat: north
do: bid
prev: Y/sWKRFBARoUM6vazqiM2U7fh/4Jvjdf4ah6eoqAW3E=
tokens: zLHwC3y7Kr0tN6NsQcKyUnztkiaiQYuzuKLVsu+jIEQ=
sealed: VYwMQEB14rKcdN92wxGdcm0Ra0RWqk1Sgo1beVgDodGWxSf+AQw/xCYm32y1EP19T1pdIqIibhx7VtdAS4lKRZBaOBpW6srJYA==
proofs: AAABAAkYFlBqkzvv8bvg5IjMSJ210ea1QuFKPnlvzkw2pMsiDb3yNLIPsCuIx5uTG1tAmXJnYc/B5wEDBwFeZONQJJgLHdXZDQmiX5VlgLNCwvIfa5FK0vj/b01h5ajs4mVvgAz7AKiPPhXCR0tTvMmUPedsyrIQmlwNV2HJGPlwZZZcCfuZlCTNYNHw6Y6K7MdyCSzE49QMxcIGQs+YC65TOWYMCTClyOCIUe0Ut5pfjrci1bxgT2OUnoygIVIIN0nw5QXVtmGQ8WJ4KUr0SINUGwX+byvXXS8U94Pxet8mEJTdAUslGRvF6LIwAjndA3rCJnz2tMTaEpQ1YLu21GMayWs=
sig: F+swKh9BJzJhn596GrQI6ke4ga0F6cKXuJjYr7j1u5NEXVJXu78hl5T/qNcGC7hUyWxP0pu/wDzwj5Shc/gJAg==
---
remark: drop
number: 1
date: "2026-03-01T18:05:00Z"
absent: north
seat: east
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 5
sig: aTPJTBwh4RVN6Mj9v7YofmzXhlfGL6UqPgbMrI3XUbE0HG+mcjrQUavSLd67GbjLDy2OVV+acvrVmLrlxRozBA==
---
remark: drop
number: 2
date: "2026-03-01T18:05:00Z"
absent: north
seat: south
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 5
sig: kR2unH6XU7RPc82DaJEunnQGDwsaZ9CGNaqzv5ZUlaofxtjHDe8Kef+g7dOdrDvvzLHr4HrU9TbDsnoH+RYdCQ==
---
remark: drop
number: 3
date: "2026-03-01T18:05:00Z"
absent: north
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 5
sig: p0jArwC5LFRkq8XomTZEO5JpeiSDE2kPOgPKmp5Tt+qT2MY6JuQ0sMqLK5czU3z9E31WUTkRMFvxQl+LJzNfAA==
---
entry: 6
seat: east
do: drop north
prev: 0P4sxXuw79gFZDamcr898Xdh03TmNQRHn0BrBEdbXxs=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: 053GyjYd3gZADAFDfVIYEkCbspW60rDuBO3+w+BsguBJNForDGHIrJWiri1Mr4rdI5GqNhYaz0NBK9oeD4/QCA==
