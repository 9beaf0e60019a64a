---
entry: 1
format: 1
title: four
rules: 1
scenario: evening
seats: north east south west
seat: north
key: 7K4I5DboZzAWmSzfrA09UaujPYQD5y0qNcoDwQyEqpQ=
salt: bx5iuK8pCaYXbZmBEEJb7tsultmifVOkiEYCXDNXvZ0=
lock: 4335a6FoFjZn84KLdljEYLauhl7jtPnsFVB2mNoh/AU=
ruleset: '{"cards":4}'
sig: EgkGZ3AZXMHG7mGOyfnvCDoWkbJlJubSd4nxwRlRkQYJm+JRjwqauEChQGGhiuLvHBCQjHBSPiz+u0P00F6DDw==
---
entry: 2
seat: east
key: Sf5J8AiSjo/at+bsjxHNcfBpC6qaJTVsX5FXpbbz68E=
salt: Yb2tpI11iahsklLXTv+0TEg6EfP1ak1K1HjCt//3T+M=
lock: z1nc9blcPkt/tHZ9IJ5gIeG7uBVfb0ya+8YL13YjHNE=
joins: iFSfKyNF6hPQm2schaHLA53wDTH8PTIZGJLTiS+lKg4=
sig: twZDJWMY86GYycXhl7EyuCb97XM5C3+hPSuWIVcTgb7sWpIDJ2VlAtkNiMRrApSh18Tm6iiVLqIC9OLTlfgNDQ==
---
entry: 3
seat: south
key: 8xmiXHSMvJj00JAvYkg4/2VCjRUWr4IRZ1hx6WSNICs=
salt: ILrG9FWwQ8riCYBJcfWtlgo57vJDW3KbSYRWZWwR5cQ=
lock: Go0U3QQsnib3Xr326FBJ1q9goLGhptJTq9YXTFjC3Bw=
joins: iFSfKyNF6hPQm2schaHLA53wDTH8PTIZGJLTiS+lKg4=
sig: FO88t81pGaGFbCYC+I7SNFWSgDtwUxzD6a4idRVs+2IK+GsKlTrMtHPofIL/ceJum5+Exz10EaoVGSer/yQqCg==
---
entry: 4
seat: west
key: /YnacsbHh5bO3xdDPaqx2RxlpsabVfsBKxbaWvblLtI=
salt: mwWepJ619GM/rvy6lkl93T5YbM4y07+LSWurU10b39U=
lock: Y9djbHEtfsI2b3KcMSPqj1OHJhuekfs0yAD3W6kwRuM=
joins: iFSfKyNF6hPQm2schaHLA53wDTH8PTIZGJLTiS+lKg4=
sig: V6oUJa+syCTJhbqP6d3UPY53pCXQoUpQ5HvIZgVSBBdhLbkpxsbLPT17ZrjAyKbMyiE9ghaa/K5ueDOJO0huAg==
---
entry: 5
seat: north
do: drop north
prev: cBkfH1Z5bxIu7MWoIuAUE9cDklBylZwSC6L3T5rsK4M=
sig: cbfW4fRvtMMAExJrQ53RbhhfRiFOL3HTnbq42bdh8XFCqnTWWzf91fP2HxcEnyWXiy+o03brZu5QKuZqczeBBg==
