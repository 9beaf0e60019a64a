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
date: "2026-03-01T18:05:00Z"
sig: xPti99+ujsbio+9v3MypL2Jop+h8GBHJfe2lQ2FpZlFgt8s14is/VazFm/G0dpGEHK6SLVHkH5oVJ+JTr3X3Bw==
