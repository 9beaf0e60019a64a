---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: e9VVsHahan2I2E3i9/FgDJbkoRU3NLoTLCAC1PcPXvQ=
salt: Izf7WUfHIynP0Nuh27sHuG/QBALfGYV3WcBEnNIZ5qs=
lock: ney85E/00OJboOxT/7K44NicRC36+q+GbFBU0KTErGU=
ruleset: '{"cards":4}'
sig: BAHV73Ioyj7yyUk58tYC6jgwMSoLiCRxLpw+tFjPg7p8BvFOmWDxFAx2ZEXIMRydrQWp9db4BxjPUcIdB5RaDA==
---
entry: 2
seat: east
key: sjwz/RJxrYWxvQdyDSjkK7D442pyqLkYSodAFEz2z+g=
salt: qkIne8UBv+y0K1fGxmM4zx0TlQWfxzY9hPQBKvfZaxI=
lock: ZquK3nWzAGsb+vYsCPP2wmU6wgGG0V5eoA3L9fxiOmw=
joins: edLBScrdDl0j/6NK/0CjwG50a+0kh9EGDxet3uHUO2U=
sig: TSU5i6th1m10ax+NvDMzs4t5KKucQ6xlkw+Fb1emO3OtHChkb5DhRGDcaAJfra9Hkr+wGi5B5aALRNrddGQFDw==
---
entry: 3
seat: north
do: shuffle
prev: IYhcrAOZa5d9q9ybljFf4IRiZw7uSl0Jw0VL2HmLDKk=
tokens: wDaDnsG67UNugjqMHwGD6zWeRRVJW+c7gwk6vTwnwHe804RhSH7giffDd39sf1WRFkz4To9eco0idVnxjSFxAlB3nA8BY2/Vt8DKL8K1hMgDMx/l66ISI+FgZVvLUyM/kJm8uedQF1n6LGBi3KZvi3uf/fMVDFa0RoDerrze638=
sealed: 0aWXRVolbPae/4NS39kNXl0DkUy82jN4IVvLhbmAnTlzYW5fVKChbgJG+ZaQbhboFbWF2PQ5TF36D0dANDepAE6s/ZqkBXW6EtOf9Q==
proofs: AAABAAy1fwDqjQt3nOjVS5Dy88ymxXvDVotYw1gVjzS4ehv4CCWOanjvgMDL3MKra5O1Bun+C67T/7kfZgaIlPshRtMNvbuW12XDKI4kTRV4lE/8p1tnDngXo/TQgKNEHvfWgQqfTTDKKWs3FzeOBZG6yuOi+txCrT/rNHWuhDNS8wjcBPbJuexo2WagUJigF6w9TwEw2hlishARlgXa0FXBzcwBHb2ow4lqex0Vy2AdZpP24tuf/uI1Dgx6wiOsFuiQQQeKxuCSrIzVTg2j+jBnDzlustffo00v/EcmdQG1IZ6tDMGQcE6SZmHOHt+truV4UptBNgEd6Ty3WZdZo4uI1/M=
sig: uBMgzGOS7EVHqEdiyTNABb5bvnpEOpwRoNhutorHxngM+rtP9OUy4gEbsPnoSxnfkbUIwkDc4AnxhkVthfaDDw==
---
entry: 4
seat: north
do: pass
prev: RHe4TEZt7O0bIhB2XdWyPyhlKU++zb/EFMGAwnkRIT4=
sig: cdkkLyII7K42BYDlUt9dwy3IFlPxNbQ+YHXCM2EjOcjxDgzoKu6+s5Ur2JoSZ57h/P6e1sK1VolO6q6jsQC3Dw==
---
entry: 5
seat: east
do: win
prev: +4cMH58nY7CZf5Metzz3VeX9wplXUHmjCB6i3M8EU7k=
sig: 3Sly0YR29j0++8wmGB14MTs5kZUGqN/Ey3Q1LxXhCAfInSiAZEWrL17i0rmuI+GRhdTHEiOP+iN5QJcOA60HCg==
---
closing: reveal
secret: BwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwc=
seat: east
game: edLBScrdDl0j/6NK/0CjwG50a+0kh9EGDxet3uHUO2U=
after: 5
sig: 1rpDpJacRei8FbR02tn+SVlh0Hoa255qUFjTVVjQseUMs45epDjzDcse1r++He03vDYAIpBA5ob1pzD2nSBYCg==
---
closing: reveal
secret: TkxUxDwdqNS2T6DsEZuA5/eXKegmzJ7r180ziPw/fWg=
seat: east
game: edLBScrdDl0j/6NK/0CjwG50a+0kh9EGDxet3uHUO2U=
after: 5
sig: ROGPSCcCqhRywJRPlUgtaacCOdudb2wDFxWDzu9x+898d2ZJTo02fBb88D/80y6wDQFNnctERYybyQcLfMo2Cg==
---
closing: reveal
secret: X6F9tf0Z06y3IcgoH3TATbFfpF5gzyUONT/y1dKuWhY=
seat: north
game: edLBScrdDl0j/6NK/0CjwG50a+0kh9EGDxet3uHUO2U=
after: 5
sig: uYkNT2u6dJ7qJl6rlU1+UqVYe4tgKFvRwO6j6DI8VzzM5GxCYFDYZVwL4Vlz76nBnqva7P7U0YWroivYg6GjAQ==
