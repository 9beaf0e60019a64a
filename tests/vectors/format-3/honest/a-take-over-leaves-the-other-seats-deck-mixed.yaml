---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: mjN7RkwkR5L1MgQuO86e0ipkXrkb0FusCDjvJZbDMFY=
salt: SycTnnApQw+GWdOWNhJJ/xq4x5Mgcg2DmB1RMVx14v8=
ruleset: '{"cards":4}'
sig: L+uvk/93AYTbdLb1nZofxLStkTJfDm48zxTxE0+z2WkAJRkWewHTgftrOJ2qAk58jqpSNILaQQCAV01fTPUkAg==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: 6CfQKiUypITLAhvzXRyumRjPkB5c5KLlYoo+l0yNPwE=
salt: XpCPVvSUUmJebAPbd/hqPR5C+Voy+Liw6a4+csTE3bI=
joins: 4cXY5uDKLgVvGSTRPIWkdgNpGAh0FH6pbLwGCPL7hf8=
sig: tS80Co+5xWJ1BFfSOcF4FiF0XWum/J+3yDQWcQvaxHGdUqs47KwAqvIxZdglNmKVXwWojqQwmcFRiIE+HojTAw==
---
entry: 3
seat: north
do: shuffle
prev: HFbtKFta70Ua2vSDkhwNpxAQ6iT1v/ciiV0MaPhN8xc=
tokens: aEbBjwinq89WD1h1DIxNojh/VXvEZirSF2TO5ASD/V6Kk/YQkzi+zPijoHJ1GVbAGujniqnnwYlLCCsZYl36UQyHoey/jOvZgcSVpkLU8ewI9begiKHFcnwzx53qFyB7xr1l9Px2vYHEFRORRkfRGnSABu3qEhs1lCkCBeMsJhA=
sealed: ZG8nE+qqm6FpO3hx4TFjk0bbCZZD1E4LEBRMIIzGV+IjaCNn87b0McRemRmz9hAGw/PtPe9oGfJY5wDN/kt3PVRd34JJgT6ZL1Vdbg==
proofs: AAABAAc8TpC9+PcHHupId1UM30jm5iY+yRBn8g5nvJv7YMBXDpDuBWGoa4vwDNgUEZCj2jeh5SLnkgXvsN/Hk4gb0IcOz9BEHsHdqJ+JVfFT4ghIST7SX90TufLDyAQeVCeriQj3W5LsPvPZnxOGDoQQngIiuMZSYAcO/cLo085zMcoqCLJsNCY320O0O+36eZqT7IGQE9ABzB8v41cbDKw5eWwDAiDtZg8x18HsArgymwdzpdk524CkWXBOSwFhVrHe9gjwtar3SOiaaq/kKmoBRhMZo5uugfbIpV7J9AijaarCASeRG9+isHYzMYHDF08Y+EiAb0UUmzDYhgusgAMjEto=
lock: DO6FzMAXemK6VVmaePDehZqUbSiVf3mkFOxTw2s1VSg=
sig: 91Xn75ZkxhPiojCus7lQqGVVpO3dhHU3uFvHe8kGaCrZx2wJC/TMCEmio4kCogiYrQ2n6jjBY6lO7S9d/koXCg==
---
entry: 4
seat: north
do: pass
prev: fiU94CHDw3w9dyvjAQPRghDI68/1OSuuR06T4uSMTw0=
sig: mLMrK8YpernYmxsXRSJ02blp/KT8cBUXi0vX7crVHze1fblcrMNUirzdMn/DaxjBD+3/qX9u7oRJaI2L5YLhAw==
---
entry: 5
seat: east
do: take-over
prev: WeQL/7uzjJEL6J4OgbO8ZR0x5VgPARaNE1wc3rSm6+Y=
lock: NoXHme7SifYkX2We3y78Bfe6de61jri0Thqibv1MYOA=
key: 30xjMQjV1fSxRNwcfzVRVZ893PEVd4x4yLII76pI6gE=
name: Sub
pass: DuRMxt/2zq/A/i80klMSI4d7DLf7AI/nYJsafrYa6LA=
permission: ec9wOFzTg3ozUc7KY0s4UJiQJh7dtvrPVjS9Dsn0e9yPWJsQxQcJxrGgst99QKhUbfio9sVCUVHFtE3MxWSKAA==
acceptance: Fayeq9rUdtpV5YW49ai0VnYT6HDOgJbPgB2SNe7yd3rc9WQUjP07aE1fmoMz4HywXmkeRF0mmt6Kra75NKyfBQ==
wrapped: caD98bobRTgQ9AmbJKxcOqn2YjXLUzbX4y+BxoF5cGI=
sig: PfGfBgWk1NH924C8S/09hn6QOtt8zjlj5jRcJgV6Tu1fISkmegk29eFtfWWtHS+Et8dxnoScNy1RFafXdnvtDQ==
---
entry: 6
seat: east
do: deal
prev: El7k1kHGm2a4xGe+nXPuXko7sFjOAG/0d2Yz8DpWBZY=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: 5tvuy1/+xxXmKhxugtsNI3hzYzZOFSkgHIgR0qWe/PzVTR9V9y+SlVl4uF/4dtr8u2rnVJazPKIi+5v0yuCKBw==
