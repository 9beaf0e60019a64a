---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: VhN540ewLBYIFJWHbT57vJl8fzmpgH8ciiTRgcMevZg=
salt: FEenPgpGS5p3m3BUjxIwCwy8YbWJbcUiPwOxRpoDGnw=
lock: RYgSpuZLMAUW6xFGFipqBXbUCK2dOW4UxF5j79epq8Y=
ruleset: '{"cards":4}'
level: easy
sig: +UAxyTt8vlj9nnpe9sqzQJ25pjwrT0FOYjEGrBRh0bajyiT60oSMDRAnz4iuqH2b2PXj9AVH/8UjT1dAuyIqBg==
