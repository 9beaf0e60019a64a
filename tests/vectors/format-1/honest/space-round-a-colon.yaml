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
sig: TMyiORcz8mi7VsNASwSYeO3XyARkJvYypOLahTGmX8T7hyjRo9Cni28BJlBcE619tgrQ3zi64tci/LC0XuXJBg==
---
entry: 3
seat: north
do :	 bid
prev: wwH3pg3qD+67+LUxEgyzkON4EZ6hJ8lX7KJ/VGGg9pE=
tokens: cLIu/ock9nSD8N4XZ/2yqXH6Qkk2GEBH+Favc+JHcSs=
sealed: 6LKG7qN1WMRAo1b+E7n7jDtQv38DAhRWUBZWMN2smW8H780ekMtX9ZSaonBzeV2m7H9Jkuge3jcGn5OyXUU5zYRn2pS9uSDmbw==
proofs: AAABAA42Uf7/tXbjqFsZYOVqyKlZCh/Pr7WwoHXycnK1h9wNBkPtEgbjtvzx+l5/+R2F/uPdef8C+uqqb5ruHSw19q0EwFtKw6k/LoYIQRvehzpwIv9DDiWxZPSUMeUIpjl33g9yJQ6cXy3TUPoyVmoRuPcbzhqJvp+XkGuE6NCY+Zc2DFASOzfYAtbNLEMeSUsD4hakF6Hp/MOoh2nnMjmKAD4HLKsBPyhT+q1H0nE2tWV/ph9cTaI1RDk53ner3SIb8A2GRkHFoXU57Fhfxl5r9PaJjQaFI1/QxXAB9JL4jHpFDtoRfWpLQ9QT7qk2znaAYs6FRIxS8v0IOOX1sqfutpc=
sig: he0YabU7SYS0X3jxZdiB7Oy7Q44Yy+AnYozEBYZtBIIVj/1Yx5MffVXNgdgLDUo1jme53QovMKONslfvcPVJDw==
