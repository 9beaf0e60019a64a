---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: Ajf9AVPZCcRrIBRvR9DU330qVLK33tB443eFYPI0eKU=
salt: JTWG/nXtMNrX1u7TDIcuPAeU82ZBnPYvgaXVZK7C9T4=
lock: b25MNz7Y5qUzfG3cPi11ZrvytOC4ZYAmJqomZ+j1l78=
ruleset: '{"cards":4}'
sig: Qnm+83v0cg4HFk/y5TPj8ADfFtlw+KD0viB/hVVcNpRKimd3qxeu6cq1oLp1mYJqA29L0qUnnoz4qEyYwh57BQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: Iyu2FMvfPJHI44vuoUlLTyqa+LR98pEouFi6dduTRak=
salt: UKzu8pBHYOBM7GqJATLgQ9v6M1aGSzBsUixCMabpgAk=
lock: V+AuBBsf13MiWrwNTwUkt+J7bE3sxbEGognvpK5OUgQ=
joins: vF4dHNqrYG2IKuuYshjKDyG4sw1nK/ThP0Vq7gJ5dKk=
sig: +x+FUsBpUMQw8znAN8pxdHk+NWVbB63nKMH+6kcLvnz8qowcnUZR24FyM31bvcv9zlg4J20D23DtsCrxuj1JDQ==
---
entry: 3
seat: north
do: shuffle
prev: bESWJxQMzVoBq2PID4lm+B3s8Nl5y+tBjcQOLKTPhvQ=
tokens: Jo/Gd7NKS0hdnJSlVsywoAOOlZicnunKFZqYLZybazUCyqfA8D/YFG/vjvcEUcrEggqfGr0Gf2rc5lXr8xxOQyqXSbXQH/DA4+zLMLDC5PO7bZbv0IFwLZndLoSKv88rokL9Y4e9UvPMgNTSlmg6H6AjM3BljBI+tGiJMVSZfxw=
sealed: FnVsOS0IwfRsMNzmCMF8dVIfS3iuncWTrONQfda0YumdxgcnOIfRAL5ai9HtcUQ0L10pJHXM5xtrM/EInC0wmq1ZnOI747FTVFyDXw==
proofs: AAABAAgGbxrBSu848C4Eyt/LeWKPtbeG5My6/KIVxRq1CJyIBml8w9M4KNHpyu/laMS3VR8oZPQmWaEACucNe29rRV4Nus+HPtirT/6Yi0wotUCCDZsMFSqEkO2Kf6jpGy3Y2glSeKu1vzwxOwINy2OehJuaXGejoOD2jJ29j4pfsHV7B4uqFBO82ncITwnYrDJPVFm3WE6wjIzzpssyngRywdgNjtntD1+ACjmcVvqoNA+RDqSSYTdWwVW+9E8Q7NeQIwgV2va5SkljEx6LW2SDbViqzYlg2+flATL8MlQxfqItA47dSqs2C7wILBV8GgYGkDIN9Y322M+9E0LnBLwWWDg=
sig: s72yIVt8l4HaDHkB21FPvBOrkWvnVdro0LdKKV1TQNGXTf2n3S/Iii94cIEez1e3vftls35UZcCAw3ooyzsVBg==
---
entry: 4
seat: north
do: peek
prev: a52JTjA8dQmTYdnXn+BJzse9JdP3DnYhIVr7KqPVj2k=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: 8ggjwl2f/r0NEIyom4pipauINa2IBLxtxzzDbOcyal0RY4+TJ/QN2uL4yLdfftGnJYGLtZUOKScQr6mPqCCqDA==
