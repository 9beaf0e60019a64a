---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north  east
seat: north
key: VhN540ewLBYIFJWHbT57vJl8fzmpgH8ciiTRgcMevZg=
salt: FEenPgpGS5p3m3BUjxIwCwy8YbWJbcUiPwOxRpoDGnw=
lock: RYgSpuZLMAUW6xFGFipqBXbUCK2dOW4UxF5j79epq8Y=
ruleset: '{"cards":4}'
sig: 46OzlPdGLuW5uLrGfuMh7MwlBV49RSmMlTh2tvyW2q3oMoeBCGxDknd1Xq8xBKb5PBU7/qZqu+ggPQ8GG56TBg==
