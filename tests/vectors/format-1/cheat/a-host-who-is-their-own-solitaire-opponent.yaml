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
solo: north
sig: QxoMpJVMV6OhWBzdUXTd1ePXVGSWV4lXDXR+bUBYdHDCX29IF3iB79p7SkmW7iIo/y2ABCYOr8duTc7pG199Cw==
