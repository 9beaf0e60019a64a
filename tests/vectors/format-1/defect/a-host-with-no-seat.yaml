---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: south
key: VhN540ewLBYIFJWHbT57vJl8fzmpgH8ciiTRgcMevZg=
salt: FEenPgpGS5p3m3BUjxIwCwy8YbWJbcUiPwOxRpoDGnw=
lock: RYgSpuZLMAUW6xFGFipqBXbUCK2dOW4UxF5j79epq8Y=
ruleset: '{"cards":4}'
sig: cyTUlPNurd1mML/qUODlK/aEaU1rRvi5CCTayptWsovzxtyQUJ5Lk2H7CTTWM/VnIWXpavKFtqozTFSkEGeoBA==
