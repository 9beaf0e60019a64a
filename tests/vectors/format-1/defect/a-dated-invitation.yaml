---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: Ta6O0vmBSNvm1mn6QXrjO2a91Vs8KqEnnMpKiAskeMA=
salt: mrjTESKfyX+FF1O5MoZvHws3AoESY1udJldRrEHCGMA=
lock: U2ME9ss27Gj10zm1PWGkCZZKREyxlalbE3bEXn0lbMo=
ruleset: '{"cards":4}'
date: "2026-03-01T18:05:00Z"
sig: i++wKwHo77twAY1SE5mrpt4EJdnViwi10kHuwzC3JhAPy+J1pFxAMM9y1i55t1LaVa6krnzJxuc+SFmXncPDAg==
