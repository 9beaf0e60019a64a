---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: THXHJYf5jV+UoIJ2R4RBBBUQuAvdHWk8T+MDyxQlN/o=
salt: Ld+aSQUVZG/09V3E8xZy3kqH+U49AwWS5kNCsBDsoKo=
lock: NoI4z/mSSrVMOCflqowkjFH17rYcbfHXEgtJ5Xnb/1c=
ruleset: '{"cards":4}'
sig: k1vMfN2GpgyYlSKMKM2Jvr+lFU8A1VDlDkANBu3OCbIpBkaLt4kxmXc25gyGZDM1T5we3qPMnApeup+h6JlKBA==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: O1GW5AE1S4HtxheKB+s2sRYJPzbqeBZCuMNy01fRcAI=
salt: d5fFd6zCs2kQUusyjOQ7fa68/acJQ9yrxCKtKZFhltc=
lock: ntb3/AhB8wyV4IMHNJNTFRdbpYnSHWXEe7GkhJOrNn4=
joins: hBVxsro59cQASHfIJXEjwfou52qwvA9FBmBo/dlF7io=
sig: qM9/RKtWCXgF1rSLM4UrNLxIBZUgiwFAjXugzGo5Yo0566JyPJskhDEQkRIKGXh5edjDPDeSzUf+faD6kHqvBA==
---
entry: 3
seat: north
do: shuffle
prev: 82n2CIT6uHOM4i+xMvTiEMAJ27zLYbXKOp/EhPvhFxo=
tokens: YszMdYgsgqihH+D0ekqR4IU9/d82IwpQSXq4dPpO+x1iyV54FQclrJv523ddMgUCOftH2fLMZIIwcf954uxvbSSaxDuVjERl8BTjFU2shiWEo22GQL9kT+wUIs08zCJr9nHu3IZhGYw3DJpW14KQ9/+/GFEEid5oy7h9SnjxhFs=
sealed: tfpomxkpW6CWj2Cu4ZWlASOXHw1WaX5eq5MKNyAom7nqRAAQ/gG9yM/uMuBUGwyfuSy7e18jTC/NeU+KzavPdD9vxQsDSf9wOoc6ZA==
proofs: AAABAA604GGTTcg3ttgjykXtapuMVlI9gVa2f4gMIwB598cpCZKq05bR/1CKKpk5o4U+uliyCoCLgVE73PFvrYtMWRcJMom853eWjtA8pGG+CwH2OOMjGGs1ApjkPkUTgnb5vQ6Hs2XnReKvSGqdRRhuxtdWssvoWZ0vwAnJczXpfXb4Cox0S0OVrsj+UlZScwJcdf34aq0vgppQ3WPtZmJ/3a0JZfU1F199WbQ/27HCoWyzUo0DYwI1Jwgf8m6zGgaaGgXL2Tuv4t6/OApty8+tV9OwQFo40JbDeWXkzT7QXzVSAeN7Bidy93XzCsJgCnNb0BoeL/egGZhzI/A/xiLbbUM=
sig: 3XbBJnyIVwPrSuyohwf7v/bf+IwpD7J699a8h045VqN2acrHYbo/L2mj4KqzDX3wMF+jB60DM2182dU/LtFRBg==
---
entry: 4
seat: north
do: pass
date: "1970-01-01T00:00:00Z"
prev: MRpefJ2tckzUMsG5h+v47KZsWrvwiJcWlbGa2WshYWc=
sig: hBUT9xGL53nINEDM9OjjdjiIRDJyoDZE09la7VtycEiFK36jPg6Vk9w+60M24Lw3if6FdMfJ3ku1sjact4/2CA==
---
entry: 5
seat: east
do: win
date: "1970-01-01T00:00:00Z"
prev: 6Bx3cOQUnFxEE8Js5EFpV4IMzso0sb4RQIfmGN7Rb4c=
sig: oq49dIoVvmZU/wf45AslMZdk8EDRrn5wMi4J3/cX0bLBEYqofj9pVChz/E4u4NxJRAkmoMetT/t7HIWrP7Y8Cw==
---
closing: reveal
secret: BwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwc=
seat: east
game: hBVxsro59cQASHfIJXEjwfou52qwvA9FBmBo/dlF7io=
after: 5
date: "2026-03-01T18:05:00Z"
sig: Lbaun/6iLAXPV+8rVmoA9tX64qL4k660mbAtCNgng0YmZXnkNvJfstm9VmGA9/20H543UEH0Wcbk09P7exnXCg==
---
closing: reveal
secret: wbhIO4draPJX09LG+uvoQK18wyeieFTiJdGbqIySThA=
seat: east
game: hBVxsro59cQASHfIJXEjwfou52qwvA9FBmBo/dlF7io=
after: 5
date: "2026-03-01T18:05:00Z"
sig: +SAnvkbl0Fh9iMDfaFpN3qH9aZa1UJ6UmE174j+94h2o7A9el2scmHBYQy62dOR7RLmYkgTBcBwiBdrIVtfPAQ==
---
closing: reveal
secret: xeu18GTAet7wbhsRakL/zRBi1yAG2+10h3H5GZiQIyI=
seat: north
game: hBVxsro59cQASHfIJXEjwfou52qwvA9FBmBo/dlF7io=
after: 5
date: "2026-03-01T18:05:00Z"
sig: l5S1ZZfiA8+vOz7VQv2xES1mGmJn6+9SgU2NDKTBSKNIeV3iAXaQbGJTHDvE1+GUnFl9QgbDeHXo69iq/hugCw==
