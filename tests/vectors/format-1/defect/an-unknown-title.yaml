---
entry: 1
format: 1
title: chess
rules: 1
scenario: evening
seats: north east
seat: north
key: VhN540ewLBYIFJWHbT57vJl8fzmpgH8ciiTRgcMevZg=
salt: FEenPgpGS5p3m3BUjxIwCwy8YbWJbcUiPwOxRpoDGnw=
lock: RYgSpuZLMAUW6xFGFipqBXbUCK2dOW4UxF5j79epq8Y=
ruleset: '{"cards":4}'
sig: AAzxiIOGkKxqM+bJZ3w6KzpT8iGzXX6fQP5EKs8PweUPz4YUil6ZpoLxKTHELZejwriN8Qou6xCCNVX5JrNABQ==
