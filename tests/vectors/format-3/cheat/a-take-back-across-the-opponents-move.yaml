---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: VHaKIAgUVo4hxpfbt1RJ54GuJhM2O1QwpJwRAUOGucE=
salt: Po7nEmKebuRck71gCHxPndORI/59hXjqqi9gB/eR2l8=
ruleset: '{"cards":4}'
sig: y9lGF8mDgwZenP0p6ZLjH6sVNIYp17kUBa3V2X0OMfaD/mrZ+730x5wa6cWfUSg9t5wTy8A4ybOSbMl1vnqVBQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: as/rzOktmzqG3uDygumKKx2ouyK+uztIL0xiBKQ1IDI=
salt: 8Of2ZWHLADt5HxBdciXeO7qhl0LhL9sCPJuNy8ZufpM=
joins: JMe0U85cCMSV4AztvIOsV4Stapa9W2Xowp02Jv+kz4Y=
sig: ydElFWxPaJBbifT7yOS8YoKQ2SysokLONiv+XumIL3oKmEuCZ6JsECNHx5hilX+/OadQwRVTtj34Dq2QVcBkAg==
---
entry: 3
seat: north
do: pass
prev: jiHxX8PA+KKqaQTC8/1WHqx9UEn0palW73Teqbl4KG0=
lock: yYIS9yuqKyAdgfuob8vW+MiRd+gzQk3M7CSVO7LLWcw=
sig: fmwxIt7r5Qm64lq+EIOHqSWfv2Rc42z8F3ksflbbFZL8vmjyYFldC7mAUuc2ukOqNH5LbiCt0nFjhRbGeQeqDw==
---
entry: 4
seat: east
do: pass
prev: T4GdnQ/qRPEtnOzU5TJ+ZIHGzCzdr8t438Vvs1Ref2w=
lock: uIYUd4+RQLMByDd9On1a56p68nW4dEGWyq99gU0yeDk=
sig: oY7zUD6dxfKiMaxWV1fTnAtbyhSoTWMITGllwd+gSq46Rdu22yBKJ04j0PZZR9gkfAXNL3D4QYhdHN9NwHi9Cw==
---
entry: 5
seat: north
do: take-back 2
prev: b7pIB+uP1JIvGBFgMW5itoDyMNFaEkVC560a+p//ugg=
consents: AYOMrPuMJWxexI575FOFf3l/VA/6W5IhPIYa4o13aE8Atva3RmXJ1WYYVWAnMo8ds+e45sOE1jFYHYKzeeIF1AA=
sig: pgFweJcPnrm8yUFBOrtskrFYoihdDicp5Fc/b2dKn8g56nMqthXi4DnJeONIANPQ0heQJOaeZMX6/WNhgvm0AA==
