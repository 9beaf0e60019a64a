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
pace: 60
sig: vSbOC0GB6xVnGitx7gDJtGNVBQTVBj0H1X3WAKbUfM4/SeMS4A7H+JvyASbniCAGOMlF0+y3KLbHjyGawW2nCQ==
