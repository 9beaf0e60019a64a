---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: HYIb9SOaxxcPlgWsGpVuzRj3hiySLKjNswWCVvSkEbI=
salt: YPihmSd0Jw4DX0rFmfeyCwzizgwzNN4y4JvJq9SbmS8=
ruleset: '{"cards":4}'
sig: s61ACJtDLoBvRgllhXwlVFga6NHrt+2rPxbtyr4RSx+NYA+/fGAZHY9zTp45fgvWorzd4165dJtqIdIopTlXBw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: OtDQe3koGzpqseQyNXlKKPpDHCc9BlMpAg+cQw3sIr4=
salt: EBCdDqvVZvJeaXd0wCO5lnGh1S2s19750K9lcwiNkdE=
joins: ro7+8VueojajXCzc0AGTp1w1lN+suiiEb11ZMOC0YNI=
sig: U9IW723KnZXViL4FWMP2yMLzUDCUsxY1pchXlv81do2emCRvFYj4Xj/MOl5F+8wGXDKidyyfZuWHqAPN4ZLcAg==
---
entry: 3
seat: east
do: win
prev: Md+hPqANQ4c40KndUb792bTnoM5jFChJR/zAQtOAc00=
lock: LY5k9gk6hd9h2dTOiWKHxg8RjYonP/5WgPq3oR9YcrQ=
sig: 0f6ecEO3wUPRktj47KfEYkKjiFhlkpBM6qALTpWyp3c8f2FFxKBIPnd5vSH3TbYPtry3e0v2yuEbLbpmbqcmBg==
