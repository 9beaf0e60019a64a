---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: standard
seats: soviet insurgent
level: normal
solo: insurgent
seat: soviet
key: JX+MHkZby/4MJyoSt++775krq6S02MvY0z5lxLSSjIc=
salt: sNk3JEa7XW0CIQMGrg2qerO5SFUeX+pumD9fAiM4gHM=
lock: kixrTTyi9eGza0zv9o620agykm6hsdrIRr/rYm63+yA=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":13,"challenge":false},"shia":{"name":null,"count":6,"challenge":false},"sunni":{"name":null,"count":10,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":2,"reshuffles":4,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":2,"armor":1,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"peshawar":{"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1,"sunni":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":3,"draf":5,"infantry":4,"lashkar":8,"shia":4,"sunni":7}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: T0hHRw6uCTPCEMNmvUwixJQB3x6NH2VCPGygVsdnxchWOD6CzMWf7VvTAm8FxdWsV8QSxqcZxX2cSQVDvjtLBg==
---
entry: 2
seat: insurgent
key: JX+MHkZby/4MJyoSt++775krq6S02MvY0z5lxLSSjIc=
salt: t2dZH51ldAt9f0XE4NJebHsAwieLm6B+PqKM1EpV8Wo=
lock: FcZ3Vl/8fLsogzfbBcfzFYPhnxylhR/Y6IC3tknUMn8=
joins: Q/AK3+XP4HqGxHR+je3WVsP016XPwpspYkvXzM/vuyI=
sig: iB9ccfGHNXpcd0sCoce13HsSFO66SKadpPZXw0dco1eYCOIN2CN7ZsQHw2giLb12vHZ99Dkdz+0XoxuZHLbCAw==
---
entry: 3
seat: insurgent
do: shuffle t108
prev: sElo1NU0ceRgGn9RCtmSeAit9ggNQUDVEMAzR6AOdN0=
sig: ePb94/UI3XPzBNinSeNFJD67zAtJrVOK1Uu8MDcdhgrRAuajY/ZYGIVBoXApa4T1yB4x38z72XqLbXxDu5huCQ==
---
entry: 4
seat: insurgent
do: turn for plans
prev: nuDNvGZIULqeqkQEV50d7rM9O9B5Qeae9KE/fs0p2EE=
cut: IWmSq2C7SVYJZPHakpxQnNoTIqw8UcO36S9oT8zDZh0=
sig: u8ubC5aOh009cRmgHLqdmlmCwzNeR07fcoEn/rwiZILcJcS1QNIGCWUNyihYxBQwcL7zsMSsZwFm+NNitAyXDQ==
---
entry: 5
seat: insurgent
do: deploy t121 in kunduz t147 in bamyan
prev: RSmapEFu87geizAuATyw4e9VijBzuIMRg5UjI0ceP70=
sig: 1Ze04acesxKUkKUztFEhOfdTjDejRfKONFdLLCAkZ5XrJC4zWn8wBy0a+tKhb3izNdGMmx6agDttezxkYmDIDw==
---
entry: 6
seat: soviet
do: muster
prev: Bv/gV5ydM8WMPj+NkBAFORCrmsYdRdQZ+Z6z1ORKMdM=
tokens: sLersBuxjzi+BDylwzbnoIu2mTQyIlEkCrozCf2JrVDe2sgyDHDGWA6fMZrtMc8wvBDqyYE09Q88vRHJ/ApXHT7H1YLcCGlnh7jK4A7Iw+nDgrTsWIZ83BPxVY3+Tc9Y+BK9LEkwg4AWpZb71uZWfr+ESeOm5PasD0ivRBHBq0tGhvK0D7U0MzdUJwmkuCIIqwq078xJ1CTSDee2CrrfeXDFA1uplXKu60u1aW/vlGFg604wr00dQIUq9X6gsIx++lzu1Xrtn/18ulnoXHSKa+lMQWoNIoIjH9DHGdr88wfOSs9lYb/49Mk+uNU9KosNCz8wHJBCRRsSN8an2hcaIIRTe8Ax8j2x6c5T9StOJQ2Ati+qeDXaImAlt0MKKOFOOk42C/szYatpAycAC9LNLknjlcnxHklLHV4Rg0d+cFzWW6N+BH+0PkpWV+zpdrLIpSXK+TBs6k7CLRLn1+mRJZrvVu/eVCcQpiHpNBOwv1kQQnEY5CEtrqUkp5s0QU884tS5eXp/ubj9f8JXFTN2v5Us40xS/Kvm5xM0tfg32y78gYmbeu7WdPcilSof3f3GgdpebF1vawPMNCzKlqVPA9hCAGSIZIt9JZ4BCCVN9fyxxMPkKtPqigYcOGPcFYxhlsfKcQNwlxKrMLmNsjLBeu5ZWuusMZecWwWfuWeS0ChoFozWe+yF/QLAA1SZSYyaAOQ0h17A4ChcfYbXeAQsEQKzXNZ7eXBq4zjtte3Bp/gfTyaPo6cFgMC9VsDPW6IBihqBtxWzgg56DsoWwPrQUa8jf+Fu++x2jOO046wB3Df2WjfNbzM4GGDM7kMZjFFHtD0DRjOlxCeV/qzQMwSdTJJ9AFevoPNxipvXr8nq3we++Lm5EqYWzZw3jKl7nwAccEZJG/wisB2nxyolsYek+NeI09NWcm8aPIvgSe//qyOaG/+257qOaQN4RhCqJAqhllzlRuLlY52clQde9ZR9NkD+7qV9V1G7pBFtbcJ1z2uNUCT4SNLT37797aMKNoMz0JxKxgiOBPfBTRJqyCPiFS+JkvID4z37ZycpcyMHn0qGURd0k8c4unDF+7HCqN1dBs3eW5GZv1+CCHw9uFWWCFKi+EDVQQlmQOTUKJkSf/xggLIZXqsjvTgMwFrrVod0oOU30vcJbuUCIbq5yhi5FVa4Ji86CXUq1E7RmVp0qCc=
sealed: cdYhsyRkU+L7+VLuD8s9AhFOI6Az+XOEuo18liv+4IwGk2HasBRR2TLvLfUOiX6E9FUobeK1vUsAAq/QzWr9zFR3pt39JWN5S9gd3ITwXUX4fvEBzKnDXnDZgWp9czq8mkwP4A==
proofs: AAAEAAJe65rjMXC99TLywO7mgqPCNZCcIyoQtD7oJXwRGZL4CAGYshfwzMPJ3ZaH0aRW4MfD4DaWA0Z7dHfBShaOMv8DOMD0iGYTq4axpBp8Mtxu3EFWQXU8aNSJO3JEwZV8YgrEIBXNz+EabIYDs5vd+8CNG1y+r2TW0Ry20a/vkP2nDUqoPGsyIJEilrmJNnxmV0w5BPL8UZeON8EaHZd+yvIKQZctRAb7OLUereys5uIgqWa30wm9KoXjgRdGaT+3aAwFktsHxQvCZMAxBtlKa3wKV3kq3FY/SlPH3vx5fegODEHcptlUqH9MboCh4vUhs2MBTIAYZixkzpfCssPjDA4Og+OJEejtK+yDvqDXswHatvZFZ0Fh2ylyMa1utuQDxwIhh7sKyCmXU6F0pqLRxlZNnp+BxIqF/Jlo0lGv6Yn9BqPEFwX0GQtRfbCiox7QOqK50NofM3rFkdwOi+mWjMEFLCpRN3sTGtUGRJFAc2f+EoDkQGWxYbqpT8zRSdhziQixseuJg5IsHDbXghcom6ZGYepy8CMSWQpZxy8BmRQXBweQhpejP822fbP0wvsXQGBFV7BgcdULYeT18fgdXtgJ0+ecNBO8C0bJa1LIbd8/oAQ919i66RK45HjvHqtDlwWvkU5wwghNHK//Qa9N7tyFelYvb3ndOsFw7yfTLiK4CuAieGnAGsfs09reTwRUG+LkPfAXCobqz6khnt140KIMe2rMEwsXuglYyeVYdWM2IsRLjyZF9f9Nikl5NGg3LQjnWJuxD+B38bRSeVOtNyiR3YMHhNX6kU/rq/j7DLEbCOtfIBYYVVoFzGTC+tTC36KXY8KNaek3CYSNju3uckQByVLSznieiahO6p22hwwRu4lIS4oCYkNROQy6u+F/Jgsj3L+6AzgHr7SiC8Z8qrbvqntnvK0Q5Ptuwuv2QIoaCZWOPUA0bRGfhn5q1Qhs5z62TkV/HlH8GeQu300AKJAL7evCmq1V40d70GrlfMiZal3ZyQquV9+xHgEihvtePAe9CAX51m8ctxrNQbox9JO4MQYKSzGRVCzYkeq6xISkBBhWxbkRbkSqSp0zQTz+Xu7tEn11gzsvt/+YmJgaMYIIaWuCj+71gD6KB/wbtIwaVqnQiXftUzHp2ILGOcQ5JwEUQARCerhbtf5dUg3HArZHY0Ft2tzVpCxpMjJbJLXFAdsuV5aXSGHxqcOzRK1LyjnFx8WEJuZWGK0OB4MXCS0CwJE7MJr9hl8yuNtkgFnPnOzRRMhggG8DsOaHybQ8OgNtPPlE9BnUWUpS5Uns+Q5Ziy8MTOOD5xdI7TVvf+G/BMQARGUsrsgDVhwvl/Kcfv7uFfCPw4uXZQGSWa/0SboAAAMACIjgpZwGxfAlCxL3VtkiIPnRFWKfRKqF2aQ+IGIdZxoNjT2hBlKQfYyD1bdb3ln5VxsUi5YGFQ8WgrMBlhedwQcUHhr+m6P9HYz9J8PK+LQU+w1pNmP8yGbdDD4nFOVbBI+l2uP7QG1Ft4VioUiBJwW9xK0d31C72fvVcr7rhuUCS7dIQgxMYeYqUSadlamCQgOKyf6MI6G0fvygmHeUUg6l7Bc0jua2m7KVQsMOeQ4gr2cvHeiQh8EL08kgX7SVABykke6uKbcwyKUH649spHEHLzbAamzJVmzISRz8UocG73AN+ja4QJLlt9lh+wzMca1YmhVS3az1i6B1KR0pVgTgLP6tr+Lp06ZvVuEUDegY2Qex6h1zuJdqhTFD1eGMBF9mWK7txaPRb2Zn9I6b0ob8m2gDGkwLLwJHX11scCAFBoPXcVH1i/cl+H74CKQLohcOz1VGcj6cnKUXKNctdAJRqhTYm/p9gYeC5KekiVqIDuwhKFlpHFc89/PJhg//DgTLjXTHfA3Wvycu9pJeZYvfsZEEEu1l1dhk1XnsMF4DDqyf9XjOUlp755C8Pt53RViK0LApGcrFw3gAT7Cb+gB1fqa/h7VOeSTYXeF9OT95b4vAl3EoypqTw9tk009pDCtfx3X83Q0KtoNVXiZACPzDjIxK4qm1rqYN2mYtL+UH8wFXB4I5QnU0WE2oGjp/e0at6vxWofwaingXCMnifQ8Xa8InYb2f3BRmEyqXNG8RNpKQ0Ak+UFly5qm34KhZCzD0azaKZo2iTXdTsIKM2RuKTsD/bs3FifJF78MB4BoAqXZRF7snVxxolzdB2hdqOGulCodaVetw8B+sTgMjeQR8KQfmfQe+V5TXlq90RIuwF8xuJ4LLeBLy+GR4cNfrDOLKH3YqG6Q8JTVibym3yqDLvbnDuTmFRcQwZhAclRwPJ4ywKnuH6QuH7JmL5JeXVF3xtdcpSIa1/rcpVFp71wdU0zPIALkcSxfmG70lLbQzlTEPQ6+pp/iPh6YJ2EFD
sig: IRoIB6dhflhXUk/et1IVKGFxKu1o1FNBSXbgNaKSIG/ibmHrS3J8uhidEIOkeBJYEOaaStW37uSMSiJBS4oCCA==
---
entry: 7
seat: insurgent
do: deal
prev: nKGnIs1teM3Yiog4vjc6aXVR5VgHTSqiAKDTMXhcVc0=
cut: EM5djeD+Yp5lTCwnU+kfyNEKV38cYOquuaAELeRyOXQ=
sig: LJxeQ1kh6L+/hf9VQGOQ4Hc/ub6dJ2tb3wVO8cHC6KegTqkcwAW+S9PMV0h38AH+TK5Ln3oWh8HjkRQODHRwDg==
---
entry: 8
seat: soviet
do: shuffle t160
prev: 7qrVxpGq/+/Qwx9pPOWfYIw7eyG8GTMoH+sO5PYGoo0=
tokens: MtS1eGNdo5ITrSXv4C1po9XI91B5Xa7lmy/6+LiIJxRumU3K2cBuhbJsTgbC7lKh9f/BghW7vErWisxzRduNLe6/d7Z0cvmQ3ptmOyQkOiD7uBdhPS4+AeqBjJaMenYDthbS3v0EmJPop/oYw+HBiQv7ncnXELDun5YRTcAO3QZAP9tLoxGsYGe/JdVgJLVgqGdNQA0dFt7IUwZLPN/US+Id6H9prJKypvZkSF5xFr0UkMz18BVjpCpHTmxAh2Ff/kqp3Kr6B6rhdSQl36lodbPgN4RjVqGvuh7mU8ZpBmiQfAskWXwEUkWg3i1OEiiAuYOpps+DVFRTTX+UWb4ZKx5G5m6rapcxcVR16xJ5mCBm30sARQPKT5dSP+VOfFZxKBViJ3L707zSPTUBgelKpwX1Tt5KZ4kBMNkUDrg0OVCAITEmGoYdTFqD6ukws6uRxiJwF3soC2iylJ5iEOXLBaJbfPEIVvm7267Es7xsvaWZf/jNIpk7B8zyZMLOHN5spEmOkq+Wf9DaDXX4W9wgKLXhA0pQMxQxQMz9EdbjQk9EOvd2YM/s9KexEir13ymYwpkVKG5QMtEQKEp07Gd0DtQtd74T6qV3gj3WwR8Z+nbddpGj9LP/fst6jSTmUFtn1rHGruy18Oh+WrYpAsFm69R2Q5roLodzpGEnxOrD+Rx4ueEobkteoyVCKz9Qqt+AOWiBzA0sIffRFbUt22NPXdJRDqztDE/HziMbbdGJi9DQMMG8tQ/8WCtUMn5q4xFz6mCIZBrgA6setsyKv78PoSR1wkKkTkJ0Q5iQDKcJeRKoytNDVcS/Qe1Cj46Cn54nfmbxUGh6xLVVCQoZr8IxAFxm/HUfxUmCl64cVc3XRrQJ0NHF7FhWYn7UIScMq6A4an5nTd+3Ebes0ee7Nc1sxkbwF6ceGEZKQkusFhPPST0AJfF8vcDMU9yXwBwpFLV9GnLBloNMXSaucggUsfvBYDrddtD5FQSjwA/ShwmkBI7gpM1dS+GDv0/LjPda6SEbdJkcY3MyMO36UNwoCfZrSq6fbL5O7nZTJJ7Z/6LneD965F/DAthjgS8uv8oko61m+tb4cOpGeZ/IMsO5pDWHDVTd0QKiuuXcSS62HSt6TOB6MdJ/vC+EVVyoeUb/mSl8HimAUhRnWWTtI755omEBJNmkgG9wW+BQWu/i2wxB4luuEmOD73MqRieWJFNkx5K+iqctX/hO7fHbzV4AuMo7G243BAyALKVkd8xolSgDZWOeftHGCNms7rJUWh1JXwgBLu7frD/4Muiv3HrhCguDsXx1uo/Pbx7WfE1PRfgqThw=
sealed: e+yapSOH8X2I5VO9x2hDfO8CavM9ojFGZu3GkRNqUSiXsaAuXPWBFFriRfx3U7NT9cGeaWrPdjAlHjTh329LUgQ5NTwGVq4/uoCZdnmrch2AAwqXBu0YkmKRhPIZpu/ROPDwXUQJjg==
proofs: AAAHwAmKkHCT9uW1s3dhC/8uhYdmFocDSCrdaaZGlpiSflpzBr/GC7989rBURLGYpoGyYa3knUTsflBoXacP2mpHzjEFusrP5/2dyw3KRd29OBP24JCsMKr+fe8Rmt+F9yWUsApJsMmihV3HSFnlAyT3HfJ+crfwZk2IRFH6LhoGelQwC7icbL5wa5l2MZB4+/EfmFMdTYNGQakA9FHktst9zbwOjwXub26YsheqJnpCe3imsOZOpybyTF5lzkXCY6B4bwwrf5UQO1YG2aZuS+u2L7505KtgiyP5rjD8vuBB26WrCu2H7FkOd3icLmCIT4Nf5q8GovWK1qVHxSYDdSddkwMFsS43WqynN+twfWQoPfDs3wCa0+EumvEmHHf3dsnBhAE3RxLRA4AjkpKIjA9tD6MYMPzcAnpSG7XRqDRggW/hAGCK7WG8cxm7JUISEtmdsoVGgeajEyiUXePx4a6PPZEOAbvUtD00qUZefWPs/O/nkD7aOy/AAtMrReWw12rcsQHcubC8ahUt1sQkLx5/NkeM6j1mXw/DGAdfYQPjd+mjCXFg+OvGq+SmLwYcx3s5Ga6cvXaONjQwGDW2R8mfVJEPvqJIjwBXKIQt7aFQOIR53DlygSonDtTUlRRjH45tRArbPlBHgg/R+frnw7zWB6qKCKCty3zAp5HIH8+WQE6xCLdvV5DtZP9FkuSrGkTwkSSydHDVt1ThTWUvzbXVdvgGT0gk0p6W6vi9q7JFYCO1rs1djiJFffu9fBQdkB46JQbBawwsodqcGe9ZINO7/ys24k/dwC8dM68Saq4RTN+yCkF1P/Mw51ZOU+bVUn3ODLoTFHcWLTQIp8eYSba08QMLLvsGzihzV+6p6QXY8VkeA1t0UtyaeseZG3fSWrRdswWQssPFkqfAnhAifH26YYc9uHUIf8CtzM7JWZYT39QyDKTSr3ozTQFjAG7b4EP6kThp+cZIxVc867WZVvRe/WAIealmU/v9MWgI0bvJzr0DLuC6JdB7ap1Mr6qEfQNvVg6VsNHYS2flaT7XVRMmQNoFyv4T/7/fC4EwveNV5dFwAXQykORIQrLKa57Z2kXvlMRqaIK1Nb2p+ydgiPgcTnoHb5ImCk2LzMbLeexffudnwElAVkUblEmWBtZeDMp0SwWXriW6e7A9OIeTNB5J6ww1H0NrSzSEDNgvul8qSFg0Bh/kec3D7vw88G0JtND+zMk/O9PC+uSQAsIswgmwBHwG+I6NJMftSvfa0ASZtWaWaYLkLQBALUfz3a6VPJQC3Q2f1/pWgSgxXfNggsKwxyCBUpQuDtwsWKakZ0xokyuuAt1Q7GlyQNOSeQ9ErQZKK17qsXIf2dT6ygDWYguInqkO7od8bjYmHVV409Ku6Ywl261/B/iuQpcuBvAsyW5Puw5tZ6V1w3XXWrhxIPxjhMhlahcK0N45Ghh3/UOf2spLCD9K45Gb5gWcg3vIrxd4ju1GUoLO5crP1l3xoNy4V9kMBiAyUvk7HLtVM/KIc6q3hSqjG3WZsiu4wmUDri4iBgkJlE9nELusQRtbXlv2S20BSC5rtG9SKqgLLJTgpE3rBU1rNCxd9J/CJujNZhFnc+lf/PmcMzY4wYm8IfFXnVcPswGuDnYcrSfWINsvbb/0w4VlW8NvwrDf1wC3eeUC4Q2zYPtCwSjtNdS0vspN2Uk78ZDcGg9XjtECnxJLwDcCDvBDT6oUh2uMTZeMy5Kn+A6HqlAZuvp+e1ZqWjRBgKMJiZ5PAlwW7/zggNqLr48wKoaBdrOinZxuq5o2dDad4g2CAeQKdCV8RsNyV+a5Fbckcj8SzZbfkS0634efolqSCXm8XOgSHLsnw18/X6Tvezone7PUwG1wNtPAS1hLNzsAfRODsd7CMVhWH5xtWRWm/GfdehOBisBe3pEUYF3UGQqRdHr03xKdEJqu34m4ycyZKHNkAj6DkBGJ3BmfENXmAmnSMAfi+dDuyeG5GBgo5fqAhLmGeTJQWnK7rik+LPkKpTNXFIKGGeKc8CHbnyGSHqSYYLTcS1xfx7BQfUtcCwiIPJomDbD0mticno1bna9d1P27+A4zI1BcyU78biwDBOe5+P16nOOpBSCzb9xhtVe1Ma8DgfbGkeuNQTS5YrkCWkmSCazn8M4yNsWd6TVFCqILnRdbBXNTU4jd5uqGBgdtndSUYL9edo+6CpD4pvVnVrr4QapGrAB6IGhVVB7vAK4aP74MOmH5u5bsVMt9IMETqVFfLy4NgOTc3P1mx44EjedwuXOuT32vufJYHOwjkSMfyzZjyqdXIqsUCgvzqQLD6utWTbF7IswuvUd9iDVoDHzl1WieR6DyTrtsZ6/OBAS3iUW0wJeguXqkjjQG1bnyplwmW7t6Wh9Ihqcqmp0Io+AU8lX28PqPdDVZkRrY9XOWTrIW3IQgtmWwZkhX4QoyyjfSDDgV9qTBv7PjhSupYfwTs0Up+D9NvHYMzyorAE4F/fHjr2r+IDvPShZFt5s+U+0KUge6NEUaGIhwqYoKHoxNl6fNpFgNyhNB1+EgAUlHWTv/eQDTs5VYBkO0sgM9XwTBTmHoxN1PeT1JKIkK3+3FadFoeQKTBXf5ktkNA1vXI1dxN93h7eVti9jWkuaf4McGmibZEjllA7z8h14=
sig: kMSqtoA8eb7Ot2Ffvjg6j7E152C/rWNR/b+2gG+mSaVsnr+thjvi87e8yaEeWy/vilJ/blel9GfijL37jQnFDw==
---
entry: 9
seat: insurgent
do: deal
prev: yU64ImGaNdkxvNFehfo7tKfATm0H19z1FSz8mfAuHus=
cut: zKu7vAnS6c2lqnM4qxH4oW08IEwHL0TmmFzP0VQLH4M=
sig: dzdFIlA2eY4hF/9pBABrdhABNvmc61Ap8aCga2YlT5QrqUcpD0BCvU9RZI94OlS+WuxhDZ0zw72WJpNpLItpCg==
---
entry: 10
seat: soviet
do: mulligan t184=infantry t193=armor t194=draf t198=armor t205=draf t211=draf
prev: dOohql+iLqi3O1kyQKcd8kqquRltxTSqyLaMwdaSaVQ=
proofs: AAAAIBWdON/TQjGusN67Zns85g1OaZiOojnRB+vrigaBRDUEAAAAIMfrk7pDXE0EvMiKXGFoa81VZMGBQDwPYki/mS4dt/wCAAAAIINacX2ClcN7BDY+WrDkv367HDrPJFIKXcfmcMdJHGcKAAAAIOUSv2roKboHR32LisEwF/ObMegMX+J8wWnYvMNvSvAGAAAAIJRaHfWW6B8+2kEfjUS7YKxbpqFMrr9M34G6ek16UgwDAAAAICyzJsWf3oOj1uC1TA6lIkufBWgREawQRlBDqJmJJH0I
sig: 9oT5hZ1cWu6+XpTH706lDcrVYx0AfPx37KgIpI1QOmcYebH7czSQjebYtk0bOY2JgmsXYcrA/oCl4/iBkQF9AA==
---
entry: 11
seat: insurgent
do: deal
prev: V/t/keeoSUO4YWNWtZySPl9XYAFgCRHFPzf94KjTD98=
cut: BSAodGIgeC4ZeYdVJCeLB0AeOjpQhAoojrcDhweuVdo=
sig: 4Y1OU0KJBog9CQWbC/acyjJtX5H2zRxuWFPDdrjQb5BZQmg78vUORK7g0Uz25sSmYCYV5x3g8AuiqIeUn/ANBw==
---
entry: 12
seat: soviet
do: resupply discard t186=infantry t192=draf t209=infantry
prev: pmzm7Klo6Y1ddEGwQUqmUyRnlZLN1ZbHF4zSoEIA8no=
tokens: FJ9lT02/dx5wUQ9/FdR5jZshurbmqyo1B/wHfgtMBn2kE8GpQwGzNlYf90XhYYNUN5zUb5F002tDLMFWtQm+LJC/V6qiZTWwZP+zoz1egoZjiHgOf8rzNtVofyNgKOVZKIisO6mFwlMSj5Xw5WRg4ltlAy4joekK2krHM7XnAQ0IB//YBv9Ia6492OI+NRZGHHkFThPPUPLuvKtRW6vwcGI3OTIWN+XJW9t6qWJCGZr7jBNDpVXBjldeUHYEbUZXuK1siYaAG3+xEPwhsKkgnbD4eWEqZIwgkMQqdrqIkQUY9J0JITABeurg9mW4UlOIQqFTN0rZDhcu8y2GlM1bZ0z/yPOZQpE9KQzC4ysu6YryycFzaY5EWvRLRogwuzhtcmEGYSG989v2yhtpQjFhGK0Wfkj7M4oI2n32ZSEFIg0=
sealed: nJPBsRPIL66pL+wXMqr90/+8KI/cuWBNOJh4pSK9KHrt0zRbF83HG3Xo9N4GeidJopH1HHoVR8FUHF2B9/188Gd299q2yr5eUYvzJux7fYnh3A==
proofs: AAAAIA+d0hAYSuWnmHpHDzbeKZXb1Ek18PF9pvPq2LITbboJAAAAINfgMUc3Rt8hPH0144q1eZDU2+1sZfw+hQQz6PLkdt0HAAAAIL6+e9PwP/h7iJ2nGa+4YniIqO3xvIlGRq6reXIdP8oMAAACgADFDN2X50/DG7XMXjJO+Xpec40JNaZnLgJoeFHKa+uPDKx5Peem9xRA7b//70igutCOlF2mvjLb2FaqHhbJA2EBop6LV416N1cMSLFIm/9T1EwPWPzbKNRiNoPykBw0EAs84gdfdp5woSXP9jlgM5f3KWTyZJe6+k1yBMgAYrAVCBO4hLojx3M2WnzSlq2X7JZRqOYNdReVQC8jx7KsOWIBALgyUVNQb29Be+baaRU4OF6aJL2idBQHOH+KyOs7vwBwRNyRz4eWYcVlhdCwSJ/eKScrnzsH8oXOYlK8IzbJDxykbM1GMvy1gkEMQuMO463/+6jKLgdnU/uzTHw4ZywCPcMJCxucqBOZUjNA0SrkLxTpjVztN6hvb1PYSfbdDgaYhxgyFle/MbhwdpO6EBzmvx8getNXGXb9n1SL7M2FAiVX2sr3jyAgkZtNdF3EaGVFY+Q3Go7PXPEgOYhVjsANnd4vkSDpd4Y65U+GAacLncSj5NMVOsJmn+9lUpJ+qgALq0nBzJPM+fkSToDyw4FqQbiNezbpFyzTaDmBAPhtAtXynZO8/IuETD1rhUTBHVYw0zjVvyFbR8xD5R1awGgN07OVwbrg3MzFGvQ3Ba09lCfjdIRxrZYgLqCLU9RGIwRn282XWp6S7LJdiSYKLBOYQyn1UjpoxoD2tfv2oq1rDpY5Fe3V3gn9Q52X5OeSX5C4/FFNPxdR0dcwEGuF6eQO5Tc/Mp7GuEytlx5ws6mTPy/g/Zral/LAp5qqUloz8gVuzfjWrBF524eC53PyASDgzGRPT6Hcyxt7nJlC6vDwCb79xuMDSJR6tvkI1AunAjWiKsAmGYzvD0ojqDI6cTU=
sig: tnGFCVwAFPAGMaFi+YU3gs8Ooehc9Dk1Y3uw1FOfUPw+Yu1KC8fAjnFgwQZ6bl0JUa0paL2sr3Q1+JVQ87+6DA==
---
entry: 13
seat: insurgent
do: deal
prev: h3mkWMtsHGNPK1aFD4D6wk9xMG+czDP2dE8BKVXvNQI=
cut: TgFUp9wuzLBnQTeYT9varSCdSQEEj+3vWgPMdff/D8M=
sig: VRkV+ZyVbQH/mmMSJKrn3Bob8RETxla/oy/+cicGqTbMbT4S0K4DcxiVl6IBIQJwIyBFztu6DL/Udx1O5CboCg==
---
entry: 14
seat: soviet
do: mix
prev: eD1XxvuvsFCvwLgKoXPVPFTHDQ8dN/I4MqJczIsrAhM=
tokens: JBiRVlMwpUnHrq2h4KR+Zdou9deI7AYY7rQaAx1jQHqkCZH6mA+2w//8RUntKPG8xyzLdQr0cJB44DLuAZ3GXKadlu01Edfqbz2bbFrwo4HOmdh5gD5P9wyBFR97nkEVkp1uEIf5Y95leZWpKIxBZsv356H4GSLNui7ZngnWHHpCQHAi/qGGGs6ySC9sJG3MhzqBK/0PoP7mrYv4aojYBIroUuh/zYv2fvCfOgZgK2DP0cCjD6uWrBE0ydA3dK1I/M/9xUgwjWpQx+Tb4WaIjA3ntCwqebXf/KSFO9Q8TCYwHvRMd1k0kc62yJ2bWvVvo1XhIv1CxZuRSXG04EumfQ==
sealed: DvDFd0HpybZvSA2YpwN+AhwZrRyCnsnb+NDdLPsMQg5WS5QFgm1Ua6yjFIjkhSb2oHMs6zP7ISWaqCTX+yw2Cq52ULfkPvhTKiwbVxYrc/s=
proofs: AAACAA1leMogz3AFSXR8n6uz7kKjJj1AgOwz6nCBGMSKFCF4Ajmv3dmiFl+B9Tdumj1IAc4QOgTDgGZrznrb/DUmJoEEXdOfH3Zzh0H1mJUdu/h0UK+JQm3yA1GowyDORd/0ngUUcIUcm4sV+1iXJ/dgfoChwo5qb3ToyGVL4k7bQ7kNDGxCgXFaMp+8vigav8mU+zMVy+e+TYqezNpz3A6iLtsOBEOfFBoe5ZSyQ2Kh9OjzqpPYRFj932QWt4tGmCC+/gKxXwqugFLrRvlLpCWGvQgF8FGC4JAZKUHgZ7OXnzOGD9bu1KlMrnIfycnWp5ljpysP+PqhC9L4DRl2rUcyTjUAyRMfCHv/aWCLxMMEUltDUmBKDXlN+pQT/Ny3ycECEwGW3FWhocSdvKD/Gh14viRq8u3zhALw1hme+KdXgIvNCo0xoZXp03VS2p5zby2SwcEpP7RLBnZV4lXxMMIhw6IHjUJlSILkdA80DqLVHlqPqWZngxmj8kLKn7l8FxFyBgRyEinuFXSi+gp8mCuftlwkUcrzTs4lVpuM5g5ScyNJCpr7yVP7KVy2U2YlL+G9codv+g7sgyvkua8bXBsMOQ0MTJfD0F8/5k6E/oolUmTvMFxm3CDLDsTxt+bEhmzW0g/8o2CxXxJ5CGS2P67b7oLVPuhEqHLirMABglystoRR
sig: 3paRgUWowGy1oEc7dl1+uYq9MJRozVOx/7kjODXY8NlyGbd/a4mX/HiYB3aa0CtSWwjTRki939uP8sAgH7r+AQ==
---
entry: 15
seat: soviet
do: end
prev: J9bAH0fyBLKwJAf7tWdYJwynq5QjmbxIaLJOyTIHFf0=
sig: qx8Ff7f3Ih4rxJmnCwT7vjmWD1CfKhVbWYfvBJf3CL/JAsccL9S6Rx3MEKDcmwOuHakRLuwvNomm6gJBnXSPCg==
---
entry: 16
seat: insurgent
do: turn for plans
prev: EL/CH4rXx76GNjl1yy3gAEzQyT0BLSoiWUn/a8k6FsE=
cut: WdzKea6SvejKw8Dw2MNYzKcyX8Papl6EYGWbtsyyG10=
sig: cm59S+pqagGmx9qBBz0bb/nBwJciec/ob/YA/Bjajsmy2HhfUs7a/Hdd60Ys4092KMoqxRtl2MwKLK1BrTTgDg==
---
entry: 17
seat: insurgent
do: resupply discard t74=card t76=card t77=card by posture/grow activation/build-up
prev: tCOnMWhgyDjdUBVunG7fTnYJQNRkT+L5f7Kkv1d+S8w=
cut: QDRWNb02gRJ0Wz3vQU3weiOCQJzfUviyKw/UV5AgnJE=
sig: PHQwtNZOyBcfVjjVIJloeoUqz8OaADO+KF5gAgyIZuSlJT+UjtN4mjmLbJxGrbpHChNyO1a9IvIcnK5YiE22Aw==
---
entry: 18
seat: insurgent
do: buy t125 in kunduz by resupply/levy
prev: 5F0T5Qb1ocWEMNrz8OjRsJVz+keXzBTBMuk9kmbyUV0=
sig: rnwkMYgFc1aCEAnr6cT6Td90jT3N3SFrGpCiQB9oRcKC85eR9ban3qTx4ake6d7y7uYooLS5/WVvmS8JvkJ/BQ==
---
entry: 19
seat: insurgent
do: buy t126 in mazar by resupply/levy
prev: EQzypNHPHkgX6d0XJjsynoyHfIWsKeYwunhjC4K2VFM=
sig: Tpn0MOHvK/Zd8JndKGm+9f9e3GecZz50uqrjJzuPbCtuQVdGVl6P/0IQHIJ3gUUALjMdv+c12qwpUKI17ymSBQ==
---
entry: 20
seat: insurgent
do: buy t127 in farah by resupply/levy
prev: LowbmqWH6JYCmVCHt4aGOs5uCp09oho7kkymEvVNN5o=
sig: mmR/GQwtgB9atu/8ZFA4zD37TPEmBt0e/tQbiT0UqvMqXU08DiR0arcVcpctibLpnxO5JyyTDIYBIZEW8WOODg==
---
entry: 21
seat: insurgent
do: buy t128 in ghazni by resupply/levy
prev: sKZ8ierlx6MgAYD4Ub3L/iVyPBz/kC+Wqa/gC3JiXVI=
sig: 9tOCj9Rvd7TpZV8t7jUpSRUM5aPY6hA87Wo3p3h3bMWkPr/+Mr9gpCStB2SqsurmG6iuRNwll93wLaIgv3noAQ==
---
entry: 22
seat: insurgent
do: buy t129 in jalalabad by resupply/levy
prev: oD2bHy39OzQD5f2WRT/GM4dlRHqLMNT1vLU3KCL6zrg=
sig: seI+SL98cLWP85JeK22uvEVFDUrtZxcwHPJM3qVcNfvlqzdPIwfFZoTAgMux5SQSTPu+LI27BlJ4xJgCRRSsCw==
---
entry: 23
seat: insurgent
do: buy t130 in bamyan by resupply/levy
prev: OZF+3O2RD7RsbQwM9fegFzi8dhyno9sz9dy8NUk6i7Q=
sig: rZCOxY7tI48r4pkPWFn9w/hjybFu7/58fODMD6aZIP8YpEt8uAfCsLM0egsG3xoOoqv2PhYEVNXvODUymw3BBQ==
---
entry: 24
seat: insurgent
do: end by resupply/done
prev: s+p3zdjfNkPsdEMHMETwIW5kF/WtscTiBxPYOEf30CQ=
sig: gn0bRShzJ7PgBZdIllK3I1naMx9D688At3cqvhIZMFGk3Jr7mwVcLdRxIOtNL/yWZ7Tvnut8cIN5zYlQpdkqCA==
---
entry: 25
seat: soviet
do: major discard t226=khad t228=infantry
prev: 5eHerbByoEGlFj9UuIB3WNcT+os2SyErq3I/pa0Mibc=
proofs: AAAAIHj9Qkhl5EFYH2ELcTFR1n80ga3xdSwOJ2L49nfzfWQEAAAAIKT36+JboDMb2fBKIjRxrj8oA3mqinVn4n+kli8MGZ0E
sig: AONMWoMWhPnSlTNdbS8QO9pTnRiYxaGRr6EG97Ibxnqm6PEEjoNYSGT3hcncnofd88v7zifyWtONeF4f4iX3DA==
