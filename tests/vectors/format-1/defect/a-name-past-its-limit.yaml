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
sig: SU89nnYyCcMDVjviEUw5YO4UQxJATRlNPQxHa0DMFba4/nIPGaKK0zaeoblv/KDr8HJz/3372wHwtrxzzzi6AQ==
---
entry: 2
seat: east
key: HUIoVJ8mjHs1uA3U2FBgVAzpyPbssfkrgNDdhmFSVI8=
salt: EAJWIh8Gd1IEhAs0U2SiL3DAJ4uxSJP6R1ygPKOxUUM=
lock: GSWlozH2wX89RrcBUbu1g1jvTCOX5f0qRdIiFpJlkJY=
joins: HClJ0ZYJPFbUKLh/DgJi9s/l67XQUt2V7u/WZ7QLfr4=
name: "ééééééééééééééééééééééééééééééééé"
sig: 9gPWHvTrmTsgAx74p/FKgl7XwKGwBP2teuN+fyjY0D8ENKzeaSOfH4syzCi7LQOdiVoq+GOjoGHUV6vlC66xDQ==
