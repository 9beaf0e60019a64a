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
seat: north
do: PASS
prev: Md+hPqANQ4c40KndUb792bTnoM5jFChJR/zAQtOAc00=
lock: kBLXNotM8ksef4TAG4fCD1iEHo8Axdo50CLSA3KL7/I=
sig: YMIGRJSoa3yobpLjcdowdbSsllaK4+K3Lso6FLveoCOzH2CGPzxjfQU9hfjhq2a0h+Dh19RTUZ3PK4j5h3FCCQ==
