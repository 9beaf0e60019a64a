---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: 9dCGb89pIbbHx22ebbCu1KMyamv8RS+5JLYCxDxtQu8=
salt: cmjNzoRkmohEm+Sp9EZ9c/3dYNX7qrDLw2tgiSzLQz0=
lock: yZl9cAlkIjVmEPb7J/KWbYXh+mPxAWknPK4LCcYKiQ0=
ruleset: '{"cards":4}'
sig: FpMoZnJFWK6yJ9eGcLyKCm5Y8jZQv3H0do1Hf38wgbEqQJE0PgG8Ve1Td9zmLueHkESB1BsHMkzEmrlW+v3XAQ==
---
entry: 2
seat: east
key: g8VvQdhJxY2fq+5Y9HlScxFDKQMcV8MGM1H394na1xg=
salt: OXqTIZYdrGwSeDdpsV1Z1va0waVEaFij3brGhRWMbPI=
lock: uBLllshVQr9QUgBwGpgm8jMqd66NtrfJFMlfLM5bWX8=
joins: 3bILcDdtK8UmvjNawv+F+RDR+kqjRSMSxIT8N7cp1U4=
sig: +CmRKxCS88OK+i5qVy4N0aUo5xSlWJkJW2n84Fwk+jzDzmDsDHWdSPvWCvFB0xcBNogk4NwmX2gGe0Qd9sLzDQ==
---
entry: 3
seat: north
do: pass
prev: srcx024O/vNhnlgURPusB5QKNzc6GPkekE6Bz6stRFo=
sig: wNHV1kZ7Enjtc8y+mWlDhODlRbGJ7TwTDeHZXiyJkWX3JZa2okRrDzCFuP0CuU32OeMiYt/PPFc8xyOJC/YNBg==
---
entry: 4
seat: east
do: win
prev: Fnm3WnFGgWOI3Hr6cMYTZJ/LJMPtG0tpi8h0iEUV8iQ=
sig: qIzuPoBueUUNbNnI2gG6By+vZt5JbO0pOiQCfY0C3pR/CkABe6fSbxIL4Q363W5znjL4mYL6hSLBH03CYS5oCA==
---
closing: resign
seat: east
game: 3bILcDdtK8UmvjNawv+F+RDR+kqjRSMSxIT8N7cp1U4=
after: 4
sig: DoT9z8o12ZBWOYkPzZL4E3+fejww9sqWHm7ZLOVrdHYhDieJWu/cs45czGW0MsVwixIFRi+8RBW3uVycdb8eCQ==
