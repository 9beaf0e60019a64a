---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: Ta6O0vmBSNvm1mn6QXrjO2a91Vs8KqEnnMpKiAskeMA=
salt: mrjTESKfyX+FF1O5MoZvHws3AoESY1udJldRrEHCGMA=
lock: U2ME9ss27Gj10zm1PWGkCZZKREyxlalbE3bEXn0lbMo=
ruleset: '{"cards":4}'
sig: p8PBEdxzt37fFJGO3X9RlB9jq38uTEBoVqkNL4mt14o81DWJpRvrlJ/h4V2MLTQ2WryggJJacFn5vVlGeFOBCA==
---
entry: 2
seat: east
key: az8qOtmlV7knAA1L4QG6cMiI77j6s0ojSfUoD8lXwHs=
salt: pzGBAoUJiLc9ezHj7vqgCItfi6IJa6TiOEJ3DPirgic=
lock: RijcEb5CRpgsN+pC3pNMbnOyg/PAGQOJcpmeUT7qSnc=
joins: NIF3Eyy3iaW5p7afNfeEA7kPq+7+U6vZkldR5Zvtql4=
sig: 7aQiZozSYbJ4M7yVsT2BaDeR+gJZrEjPUP2e4DShonPYF8gZsf2udUe4ung4sQGmRuARHazWIC8D9Jl3AqXjAw==
---
entry: 3
seat: north
do: bid
prev: Y+1XO7wjHrEi8PfGZFtbcNL3MdDY3JHoHz0DGZxNnw0=
tokens: Rohv2BxlvtwuL8jbvSk4vzwzOb/puaoFunjPeBPKPhU=
sealed: 9kO9oejW9le+VVNXvScLW4oL79h8TYl11TlFJe26ZvaBr9oN0W6uRap1VPtF3lhZb/P/wHDpOaGUsc3Lpl+fDgI3zLuzaRzRZA==
proofs: AAABAA8XCAfrXUEGjxkFhId4vSJCKh6niB2FM4qF6HBw5ahRCLtRF4KvUT5+cz8OOPhMA/I+bUrCymJbS1FBGD8kdnQEYGdo0LWdV1pJUUGtLA2NQ+uGtVVppRmimD9HofQWdwTvSyfOPQT8x816vM3UUiGAC+qDHRNEGjEkvH2xcRaOBXimSwcs9jeezdn9he/rsbjy1gxbGG7t0FLS1GlIwq8BCuPHJGW7MRXj7qt431zyrQ+qKtiE73BO1Jh1z8zsVQd0xj6Yut1NSEeSZTwbhxF5zqYz7Jpea7uFSIjG0gjKByOAD2+6v0N6GpDau4kX4wwH1mWBh+hUfcms4TWYlKQ=
sig: dyijU4ilijO2U0SXPthWt+rcSFHElowqb/G3XQTnRb33rDTHjIxfCLf3tWDgzgGJAM8RjxttCUu7nXCpO/v8DA==
---
entry: 4
seat: north
do: pass
prev: iIxAMEKGmwJ99cPy3XDxp8JoYjCVuSZKoNAtcv3QyeE=
sig: h1zN2IUsFdfhmVRJ4VaiCiV5oMPoveCMuWQGk9JtXMI6V45VwyvppRnKIKnE/AxXcuLLUa7KMJRTx7QVBLe/CA==
---
entry: 5
seat: east
do: pass
prev: gwyZJzZvA/NdJ555/EWI0G6+hSFD3oqjFjQdXTdTRnE=
sig: jbUh1FxYlD/pXewOE0KPA1hdlY+p/rXgB8N/zFxvoCIbGqIFnryZ7DjkU/dhCuhmBW4F530He/zYYnIiXeFqBg==
---
entry: 6
seat: north
do: pass
prev: uZCQVBwHTRHs+G+TsEfkJ2+rVKnXGFSYe+mozXG5Lyw=
sig: MSi4YJhtbdVz3XH+r8O+RltJSeWUp340zp7GpiT6vv5htBjV3KeElP3HcXOj+/j80dkXMpx2jLOLiRDRalLYDQ==
---
remark: say
number: 1
date: "2026-03-01T18:05:00Z"
say: Hello
seat: east
game: NIF3Eyy3iaW5p7afNfeEA7kPq+7+U6vZkldR5Zvtql4=
after: 6
sig: OufFgJBy04ugrBNzZl9Os1T91BpNVyJEuBjKtkV8dAQjp2+74YhUqVGUw0gsKMIGBy062ShtmCCvUubBrOlkAA==
