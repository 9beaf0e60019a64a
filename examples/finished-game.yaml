---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: standard
seats: soviet insurgent
seat: soviet
name: "demo bot"
key: 4bA1RJ7p7WQHysTYxkGfs1fX6L39v0wsOcyYqepmvOA=
salt: nyAdSuObuU3F7N1AAg0++GS5ffqyGBx0c+JQXuGjGwY=
lock: lTk3vVFiCydadcMMxsDsFXf0W6F8YQP7nXPmg7FjXOU=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":13,"challenge":false},"shia":{"name":null,"count":6,"challenge":false},"sunni":{"name":null,"count":10,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":2,"reshuffles":4,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":2,"armor":1,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"peshawar":{"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1,"sunni":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":3,"draf":5,"infantry":4,"lashkar":8,"shia":4,"sunni":7}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: ZO1cBms4px8b6FoONCrufYHbspg6R0Bit8MWeYserKl0X99fkzK86Jk5NEVLx+4XHnXquqfOFhoOtDCUSIAZDQ==
---
entry: 2
seat: insurgent
name: "demo bot"
key: AutFrxvmQdrrUJObk1Ez2zN1Zc8+NSR5h2ZMGlL6ku4=
salt: zb/NSQnPbF5z+aG8/f60bPmvtDRtSN3zbfUtphfPOoU=
lock: yMQZBHA4Oazf2rKMNSYbCBTJqKPiXTrgKRhzAci34A4=
joins: TJF0+ndZ2w9XCfjokMZMH2a9WVBT37Utv78OsGssFbo=
sig: dCnaKdAQ+jpXeS5fKgVah8hLwnxpnKf4Qkmj1gGVC2OUImNkocn+UhD5UA/rSi+dzahQK/dNtw9WqMKzxqEOBg==
---
entry: 3
seat: insurgent
do: muster
prev: 5CNeccwfHcC/YiiGF44S0f5MBxX2e4PXABf6cEOyCXA=
tokens: kL+0uQ0AvO68tePu2uwRNIi1qSTQxWFpe2Wh8EuvhzBkw0Yw2UODKts0OU12pDZ2EbkPb0jZtXrU7w8/i34ARPL/en2E392DhsmyOavpOnvZjnEzvtHCaXo4kZd9qYg7om3eRRGFWzvu+cOylsbjq3lR3aBefvonwFNpOvipB1hUNhC5VJ/62ZSwmOoq2HgAMt66to27x0RG+O108HhVX7g6n9EEUOOWNHGHMo4pnwLaxAUhkhNa/XKFJDorT/lCXJs5qQjIpY5fOiw8qMoWnb0yt659tquutS2BasDFdDycDrX1cl6CqqKJuiyRulu4zGbNQSJEPx6t+IPCiJIKToLSr/zZbl14wKGbsB8cFE2Rah3tE0W+5QVYQwykIdRG+BrfYwT4P1P28QErkIJ0fw+DPK9VG7IZrNaQF/LoZTZWWhVAlUKslwB4/2KnM9F0dDh6l66K42oLnsnmGemwBYIRSc346UZzKczmqc5lp4ZV3fGmPIFqmeVzlZxlCmoqdiH9amyC+7EFwPQ7gkmyieS/SOfvZYTSaD5WZ1WcNmrQDKBj6CDrENE92ZQ7yXo9z7s5dsuIevkdmqFukH77NI42UgQ0n91Lqm3An4LjT4nVzut9nNnAY4TdHq8Im9kc1BI7RkYR1HkALmcxKahqswBoOOitG99B9ygKJOts+iDSR65W68FWiDHmRzzg4wlMnKjZDnJHP0mfycR5WHmhNo4QJCfhU8Ol1yk02sH3ose3pCvlI5aG6Vl6gOiTmBQP
sealed: heqJsvx36YwvRmetFEQWbfADgB8aUkFr9lkb3BWs5CzOHl3AcJXO23XCy0ZEoS4tONGIHFlxTKEKTeFssFixl1MS2xRIxqNJ3if9Tp9Y5HNPRaiCvw7abRYY
proofs: AAAEAALDBfxC8Dc9+ShjH51yOVlNGuAGEMoalMsKAMArFP3ZBmjGZCskxBRz38AYrst56RD0xaLpBUXyaJ7d6nbFiCsOfBQzUITP38gi7tNg9WlS7YHia6dvehcZZWa7/AAJFQe72XJ/1cPs8EoboqysOWOxozvycHHSjNlxWc7eueOUC0GCRI1e6+FVNKa3R9mZkWIQg8k6F9aMjw9Wx/24lM8Cnmo7Y/1jfT4sjzkKLR11F8ZRpAAoTTcQeOun9qRbHQa+Ey0iB/FqUteqaJ/f+VXGkODYJZ1AeIaEnGJ1rHPTA0FjdRdf62O6PLieahUBGbF4fhqXwk2AWpVyxoAYjikLR/5WtlUpxpDMlWu5qlA2Io7KRR6KieDLfHfs07IZpwsucIo5Fk/Nk3uS6aFSav2RKN2AS72u9dUf3pa8ZaPhC+ApJitd77MgDk13xHO4P5NdKYPV2bmlM13659xhExIBhIgt6N48BuhnpFhfI6JZQEtyYR0R15tsp/+nXqhZ1Q/WTsZQi9n1BHYe3XdYodPzoNhLSa46ku91I3l1wzSDC/p635IWHYDke94j1TxgCpyLKGLtrYrv2/0x6sX8x90O3oqzXykGdwoOMlUE5uTHWSh8t8rrgfkxv6Ln+c5VZQLphMokWZ5h3WfMRbh3ZzoVJfp/9mBLvgISNrmer9AdARAeKgAhQPlhPVd2T4rQRHOkBmFiWPNOIqqy7wRKIcEJDzcrDdFlnDvqUvYv8yABjy9ME5L+oMMcJXLYqy9GxgJgQKRxt6ITWqTsFQFA3lMhUaMjgTPMevbH95gCmwJcDtvM7JFQ3A7PL86hjoa+aK1ZJeOko355LbZJ0Dw+mn8EekUEaE+wIeyxMMPgDZqJq28r8LOATzhfCuUEeQADfwm6B5JLj2y7dpkH0ggrnMPCtl4F/IVCuf8gfwwixThvDYQaeqyYOrlhGbFP1jRt9hwtfYOTW8Z3g2x5u44FZfMDAseZ8+0A0QZL/Xj/00IYJJ3WxNELXtkiZTXzDd22cwL6Ce4D0rrXXZ5BuY75FA5TJ0028yVx01C42txCzP2UBHwNHzw997OINZV3J6a7ozjAoA2QctVA6TjgQANqliUOfsfbANEXBcIcZdRrm7UQozzFvyLv3hDXMr1wEMEDnQcjGTelFIX81oIuLDt7wnWp6QD9FCoRk6GekmglWHnQBWvCxrFGpL0TFt/N8I7vrPnfEUaXToFq7ihhT3inircF3kT1SH07RfuW11WNEX/YpkXCWDeK+PTSOvEYdmvWGAmf5gfpMDEG3FuhgAgxei9z+guhPcxcpuWUZQEXg+82DeUkcVfhw8kyc3WXumMBLnVJLbNg/uII+zTmwa0yriIAAACADwPyKLYzuwGO9hYQCQ5VjV8/e5lCir3Zg7SUxp3uPGgEtb1M2awJE+6DdXYs0Okv3kyL7wlYfHw66MBl2qI//wCY5oW84SNj00vTVBZy0DIFvDHssKGdLVqF5My++x4yAdp4QjFtWeBU6cte9zPIsTnToRCNNsZJehtofY+c2Z4=
sig: 1o1amNqDB5XSRduOLFpypplZtu6viGcjbbO6pJDNfp4DCoiV6N86n/UImZAqDmykZvdd3XAHbTHCvhZW1iQrCA==
---
entry: 4
seat: insurgent
do: shuffle t152
prev: d65ut9RQVXfKGfV0A/R91oARdi0eFDcuMb+mQJ0V2eg=
tokens: gguMnlmTkCdaV3yjmPkwZyFqtK4F+/razd6FohzmxXhomrJVr6aqHEt7W88OfspGmAEwKYcE21GOWObVw7VNNYbRY8p0PjsJpC3IXscjrSAiIjXX1rkdrKj3TAdrCHB86qNi1NL1dOdt1jTkawlExb8MJsjJeDs+4KTbH80KMXOGI8qVQyjos8NNFvs8GA9PkOh1efvd1mZcDAJ5doErE/QnQr8Lhoqo7h2aRcPfjm4rHnMyAQAux8o5vBtv6Sc7iLMYG3TR7QjGjh8mB8QvmkQK74Pri5wpnmqAsNy4VitALfBvPa3xiYW8RBRWmdTUL8tU/u4g7kVO8b4A6HQBBaA0De+WfmQYURfBkWx/NwBL052KFRZZkDIVlC+ldVt0/AF9uhI1CqhWCIqgH9f41W3Mwga2cvS1Uy+KOKrb6Buubiq8BCSozzajrrc6+JpJAZaJVsJKbn2Pg6ij2g31VNTUDLuX1JLHxye70p2QL+0h599ZLpQZZXMhJXm2KixERhuq+hkFZhqjtMJ2x6+qf71hvwIqxaFMZXp0rjJMHXmgUKTsYKIMgWbDHiPELf7D6R7/UmeAh2zdcg42+37uaua60iuyw0Um6+0AqmuNOl0s9ZlnczXtWptcqFLRG0syBIyMzPl1Eb+wUgZqCBSd4Xet02IjkJq18UkNUpFHWxyQpY4UIGYhiQD76mSoBAKudthGY+2964yA8T1AQMfUJNYpZhfcnz1uzgRbzASb6YMc7pNCXiSTnFGR3ydNeSUsBB27nztgnJ7FUfbeAMOzME0aConJCGGZSmHRrk1zsR80PIKNw4orU4CqB+sWTa7f09EGNS3gh8LWrH8Z9U6JKzIUbdhIeRooVvX6njR26RTtGcerf0OZb2V05WUQyMIv3q9Bk6/bf/55aqI/zpnbh1TYR26UvomnPHYoaaacym2GCAJpq8ZFMtBPiIRW1fWk0wLS/PiD/WEMv5Ne244MIIpbwB3NDSG8N4GCgByGnwaQWx83rGovs3vm5/yqavE0In2MPi7NX67JnwcLmtN5Xu7vG6wFMD3tBqj8/H66Km+IdlOcR8nC7VhyxhXV5cubDjhWVbqOGwSNW7gRlaklGS6rmF5/LzsHUsoDDyrnvMyJhoRZtjLrhKdlkwVYMSFLhokghbo7NzEBZQyu635c5EzjAx2zaPgGvmrERBALoUoasYIDTj89qVgrF4rLuw4tlZYZTbjYziq6dV0JLQkfCQbQmqjXSxmqRaTw2fw5/ZQwk5MxT8msZfUmLAVzYANq9vJJmLqIcp5SThCM8TTwLcsTOcpLLZEaMEPXkDmbB39+bEprdHNgKMVbTVd87MVk5nwdkfJ8TSuLBENLIi2OHWocpl3gNhYOu2kU8bDSQqEZ/ydTUliy+s0GtTHce44Q
sealed: xSiWLE9YH6Cb8aQTCNj32ukj+TfF9yX4xsL0svAnBDyxKU0GkcRC8zjocZdYYAYXuWqPpDa23hFZojA6UkJckGRB6Ra7WzGmhpHTYPaxIQZPkFY55t/x5GihePRD8qSxds/BXfka/Mc7
proofs: AAAIQARJN7zIDp5nMjhk4nOrT9AbTTparoi/mWRz6OxI1LIvBqTtY8AB2mULi1olVfq6ekgqskBI6Ndwcs2kAg+lAVgHbnydnyG6oLf5n28EFmEgL64tNSKApYB2MpuL8IW3HQJX2QDTeecxr2vo3HIDhepiro9l4YTHJA57Dgi+EEuyBySOlZJGI9bGSPaa41iPL3qaQ9t21nXeYcfDVPZhKqUJHvTpxLCUjwL7ZRBYFYZWfv7Bf9uhFLt/zl37bi3JOgisSNPtz4YCBNQRHkRtH6/9axJFQD8j0fSeP0fe+KpCDw02gheum0XaRvrMJ0g5XC0sBqRx3LJx5KxTInYUFhwAjim7nw6RemGT2D+7kaSrXq1ozlRiafN4IuDiGd31AQcaU0KzkuNEFyShD9NymH8V4Tdz+M1YoNEi/WiEUMy7CULxjw1c8Pu3UExWx2nml47AAFwtR+EO5TBGj/Fp60YMD2MbSuEigtViC1YWvA/93g1k9tnHZRhF2ROWC4TcTQQdXE92qyiV4ycJOgW5fz+s/15bShIoPl0dgKZRaBcSBTSLLkoRD427s83Ji6cw9VGbRS9ELTNx60S6cgBxKS0BHSbNFKKj34dlL5QM1EW8Itq32yG74irv2slm/7XsGAB43Z2h+CNZErtqwxSiA3NX1HtPKRNURiqbft/YHchzDTAnz7lrU6LbRk9Wqx7bqsmIyRf2G1Mji+8UEpM30RcE55BzBdA95IX/zIK74pnbs5UhrPAQPYrARdIY4H6EsgK3Ukp/Iqq8b/K0x1+ZGE2sRNC7HNG0dWQdi0gf8zw/CogaqkTVJ/01qkTYr7bJZAS5II2uuNVFwvl3Gh6YVLMI2Q/D5vPAdE0NnEaVIGgmNUAfAfhZZegEeLIsD5WebwtLdvAsUWOW2aT9bgFiZn+1fQ9yHdL/i6iRDtQQq5XFA1KQlKbiOymbU60rPoKdh7V0sGaNMAJBIEyRdIRFoYEOgi+C9Dwg3xE6jSS9pGqDUf5kl1qV4iZBNyn1SO88QwfI2tfnG2WTBO9EyYuH6cVPjm3NUJNumR9GhlL9cUGdBCIx+FblsuaySgai/X4k9KEE2dyPkaqoSi9lVbLiX84DVbKdmrClc715HUWzuh1QHAnJ4ueDEUSqCKsx5JYghgCcx95jBQnWQ4sVwBYvMhvaebWbwQtiy2QdoQqpDn9nCehbwYwYQ1y8UMJjBK8G9Cq39MJHMQV/6S6sPxd3VisCPAqF2aoQeaKoUXW49KILZ44c6CbfmV4MtKFIxcFlmQQkJhPw8kmhrEduC59FU55y4C72X4RJ9mpUzc/rmVeFA3tQq2XOMDSqO6iR1555uCEnsQ4TeGvrPTEy+/TQuS8ACVqvNCZnXE42zc8LIVBHniCWrhEqSW5AFHi8g+D5sge3dvXw0av/TtltjTOrWCdl3aPtRpCZGIHw+Byz525oDuTW5Mm2KEoHcBVqVf/mYoEAkSmv7UKVY/bdkjN8/ZsEhItFDZ5eLvorJXYB3EvkVFlp3NTBlmUvFMhZhjFDyg0vwtoQHYkz5cM3bV8nPHuq51K+B1VriYCjgqk1ch+vDMSWVQjPnGuO4jNudj1EU4F8JLcVin0vNkKRCRK6foAOAMQQgu4aOBVRzEdXFRg8vA7a+aiZTJsP2KkzjbEqAgooPmC4wfzRadZ39nfiKmd1RSGIJLiOi92/7DIDVGkHBtVdWUrtLvNxdS+H0iGqj7EbdkZxaUJe7wXLVSEfhBEI7qsv3TsZkYtGCLT20LD3KbNf2qvU+K28fvq6QZdcKQBeWRpSMRSPivFNyD9n4bx8StxfSUnD6Rxgk7JCUU1wBLXEsauIM/e+4IalL7ZxVZBWxd00tK/hNsyA9HHaSqcJekbGifjiIZcLvqlVGoEOxlt+KsHgLlH/JEW0AknVmApfCnB1o9XHZ5qGlD/WVQwN+VzInN1JL64pA5bawrtoCCMQPlciV9zXG1oTd2mX1SnwibWz6gJI0BN5rd4hJdoPb+G+rCY5nNJjvUP+W4MeHc1yLLXBGBPP2c3IK/6yagw1MLtekjvsmxrg3h5Blq275T8l70d8xwGl9mahNL2IAD5WPDQ+QskUeleOx633y1nUvrIPcXybPffD3FKXvcgNfKu4XOuBTNgBxcfu12HXqmPGmTasKeyXR2ySrHCLPAOUmU6yxz/Vc21rVBAnsdQ4HJAA8Cdvl8Ae5QgnUmM6ATGokyQVZ1TgZohHVW6Jfx2oXX6iy14eLE+4mK2WS+MLLEGLBqbeiVpEAru4Cd28aTE3M5jgrQd5avQhzIMeMg/ipB4q+bGV7cqMn/Tdv9Q86FKPWrSg9x9syu8j/YNtAorxn0+i8x3Sct7WBwS5DBqhryXgoXsTfNv2W9F2hYsKm8Utm01q3BVCpEjepXR4y6l/WLLFTlxCrPcho/wtvQOvEdIr1qjsdN+pGh821QNRHU94UY0e9slHkPCy9NpkAHQN6Pv7yRsmLhdH+au3G3QetTSUt0rcxTxSn/4Z+XIEIvPb5WFmNEfEO1gXesDeYkTGXypsFm9E6c8UEXgNLwoJqA8YAl4hf+L2BxqLib8yJ3ACgomW9MFrEixeRTMaDmpP8MFXE1u5k7iE2hFfSlGbpVzxuf5Wi7kf669qHI4Mo3ZRyU33kFcF5PvvuBAwnc6DC+7jmNntGgj+OD8tSQk3yH2D9ic/wqaVZYbQPwp14eLdvqRKwObykdrK8JwSD0ob+UxThduUrhrReSQqaED+Qkf7/O4eJxN2ejjtP68E8+FhucEWtJdDg3UEf9r0MFu33H865pXgXmIS3wni2A==
sig: 5SXDG9w2xF1hHDNGklQm45ya4nlcJjGdqIUvdukH+eEKj2yJgj1JCuSlnlUeGI1w1oPnjYs5YNjFucwQb32PAQ==
---
entry: 5
seat: insurgent
do: deploy t168 in gardez t169 in fayzabad
prev: nWIrS+UmAFIKBh789110IdJwt0+7dB1hBooC9IeEtU8=
sig: eKSLCjHbmCIubcvFsJnw1TJHg/uYcU/LyhOdIe0qMjW2Q3uZtsHdJjYBJPBWAcWmGxHr1vLNuX0vK+Z7I4w/Dg==
---
entry: 6
seat: soviet
do: deal
prev: jofRM0ojhwpeaLyWeUHxEumz9LMSPB16ghul7brtcCU=
cut: 3M14UXrgJ3+gqmpot5RYdhNF4t3bLzTyqdTl62gZHd8=
sig: hMDS6jDJ6lqzblm+tTtSpcOh6OGH2+cfLtGviciXBxb/fvUVr0Z2gz6uqSNhG183GN4OVQMSlibbMn6DZzFNBg==
---
entry: 7
seat: soviet
do: muster
prev: /j0sheQhfn1UilwzkveVlFwsB6undJlWLWpp3hwLcDE=
tokens: ULF8FkviiMvK1LZPdlLUOgeq86ifwRRH+EtHdalcWjk8D638du497NGsq4hLYGgOKUKlReSyvByzHH3QCEC+KpIMusFxe7LCU4uC7s3GxbO48FgK0kBoEd2iUbmBk6kPjBnNKE+h1e3Ro7aZBKdyf4b2P3JfO/WJJgqrXYgV4xJI3XC7aE2X+CV/pwSXirsyYbPVBf6VPaU1osJFptiDMFR3mkGiKZg4hsXJUtfOPzywJmKFPAqXaesd5BEH8zc7pIH9O3jTXSyxnWMAiIs0vvRlLmMquPnR1jVFrOuBby6ehUFnBn1kucNDXg3oDdziVlKDDFYIYhBsm8u6qNBDS15rFleowXFUJdcXgVyXVpdMQt8xtCbclxrlu4QF98wkKP5YfpnZ4/Je1a9bdKKKnvqr0jgkZoEyy9hvJolJ8luSDxUMX2EsuNQMpulwK2XDf+/0/I8i4sTwprHOrr1vTgjAf5rYBc2obRZCOiIhqC/cDfgdJp/k4BwnCq2mwGVmLmNBIEImzr7BAcMt7ewh+N4T9DGo3T5G+Ny6oEUmfBvQtC+khrYlcxsCOaaUUoyWz571IPJhmxBm8tQeuEaZO6QBED08tHQfJfqBzNVhL/IHpdyEUuDP6+iLjYwPwlNXPKSSmeZUjtja+CC0uwCDVc4hrPTOUmJ5VGdAYb/KFVsUHPRCv16jP+GgH7V4sKFoyx38ceUqaPPIOhtVaUBHTZaBNzAAVeGwNke+4Y90/mcTRp9wQkrfLBhqTA7pud5jJjuvNhHAds0b9INzJLlluhT/7e0Grin1qn14qkfHsxh4IZbwIrLBNH/4fDC8FJNGHGx0qwpFLWy5YYfj6wLtfBrJdhquuFjw+XI+lKhE9Y3VCP43oBs8nB6MN4zgChAiIlu7HfnBe41hIszK7hKfqfYzwZlGVm8yhAuBU+YpAB38Ht0UZZ1O8J0Nx+tFSYtfDTQugtW86iLKoa2M7ZqjTNjkXIAjFvvLBNjXFH+BcUJFxTeGLRFo28mpY7eWCWwLDmhRDiz7o/rlqQyMT4B9WAxhoL62WolVDjd9XluirxSesP30H0VwjoSOg/ZCTEF/Pd1Q7wdWdGsfW/vPUGgxI9KIPjyUntkB02AU6QHnHkzbHEU1ZoYWEqDjs++jtoln3qwvIgMU2ov0x/N90mGh9j4jettEndvxfHe4CtQzfk0=
sealed: 3mawO+58ecYq39pW4jkwricS+r1ovXVxdAyAlJ78B6ZSN6ucCvBd/BROyv5LY7tQUALdQObeyko6BZQPlKj29DUH2reR2YCV/HHk9KoS9PL+Tdw4Wrdw8zQPlU1IoXjT8bInwQ==
proofs: AAAEAA8/2pKapCvYVqqtVsqLDIoTeW7XILNspfVJG3JiLgwyA+1+wlN5ofaM+2iS1coo1FKuAfBczQLyyBHbDS9EG10CXavkpla9qfrf2KKagNwwZSfQPemjrpFmehRmN7WWLw71U0tQTXER/Z1XISxofOeyJ0H30xvBinHTsuocZPRaA3un7x0MacZ/0d3hGuWrGoriGpb0GHg/yP066DaBIj0G2sbTCHpq1/taMLuN0VIme8ZazXjdp0KLb96aXcyejQyrYVj/MzA2w2fjFodihm/I4muVL2UJrzcz5ItQclGyAPoGVeOwnRavq3AMwxzrlyniq+Tr8Etl4zO7pTWKQrkMHfnrmShx4Rj7DAtINmb3OugDlpmXWUVN9RDuhgikbQ3fADa7CyydgW7/exax7lXSResFfULyAUXa4JFDdjicAX5AGil4aKkuc/wFdza9irxHXykaw/+FTc9XmV9ky6IDhvgM1eDUvEcMTiLZHuRzl1y6TMqwUzu4iU08r7qaogbb8QEWHem1IqrWhLvmRaiIk8QMRMXwxD4Z4j9x3JVsAvS6wKMmbYFNW/ZOpIixsfhQtze4dzFEome+UzOqOMMKy05212S9SAuWjrBI8aJaJJb4YTOtqA7iFG5nTqc6tQsFqhBX3Ro+hS8GpEadr1VwL6ceVN7m0G56sGT5ppINDwI+yVCTHeBjfPISvSlSEzY/XcLoCmT+3ZNzm1fokfUK5AaANWheYo7fsPd2jJkc+NjdtET1X+50qbwpxSXasQFyzUxCCaUYCvMwX5/nvi/wpKExTR4TrOl/KsLFV0RMB3oGMgzfbrst3HzWOGpz7k2x8SD7gCPRAY6tJqbxJwkARosM2DP1mg80kobCOBYHtsq63iTKq4oTzyh5RkZwaABD0fvNeKqRaW9rXG/GfVH/qBaw+mfmQfSXmkz+ExHXC9xT0YL6XdPlI07q2FYToA8Sdq0WgRzi7mqDS6H5kmYAhOOnvYcnhooqFUIh/d2NMYc5dK9Q5KGK7Y1fuzPyOAOJ5tOstRSMI+b7RlW+5vJEKGTDD4hscaqHWG6QiDQGBN+A6prNW6IxjsE2DYsfQYV62hJwg62gQw7S8OgNPxEEIlvFJs1OuzDfDsyHv13VEYVlVushAIZneAflu0WYFQynoiRZ4/n60wePp4ViH84p49p0jEfP2I6x79Wa6NBgBHSTa8D0Z282u2AXbxAitm9n4Rm2/MMG2GNnXz55pAcORHftPPmSQ/fLRQ35VoFI9yPd1sFuvKrQfH/N5EPONApfnmIbiWEpZsxWtDAOdlRxi7n15/KV+hzmY9z/nX1SBDbtgLq4UzHdRhRIhDwV1FdML64YQFftAPjW/Kzdi6oAAAMACA7RE+M6Enf9bwdzVuzfr+acsqVRETlBaWH+GUREYucG6y0evziSs8e91sTwM2LmhKN8EhsxunIYkrsuyCeQowLNOTaoulqhCceFR2NaTYp4XCwzLB1LCF2zl2VfZ6ZIDFPjUQfEJragdCL8xnc9z6NpIlxoCtYvNu/Q386O34MD6npVhddOCuA1/vxP+M1INh7Aok/iuJav72TQFR3DIA4RxsIHaqyv/KcmKFwNkRIrvRjehelFooKYrhaToVrEA5WI4MxL+fVOSU9oci/qOkJvGk4UDr5lA0KAyLQdZysIThWboeFxL6SkYWw90xF0JF/bo573n5+f+BrROxcvZwijpdSgnJIlhCYnezOvJeOze6xWIpMMIOrBZnD/vQtYCahDTIxL1FUWdByeD85mxzZkrMg5MZxiqi/HInF9eTcFJceNLxqXQAPdCCSzD7SlTlboup/8LJwIorN7DOcz1glLzGm77q6o3rRzPMWsBsN6j25UX++2CDQZ7PHf5K9zCY3VbfyHjR0c3Zq3CxhN2U8dgkqeKJg+qVfd+WiX044D/qT1E2udis9mA0uGZs7V2vTFOeumA+SXYwsXYv1N3ghN5qvWGObJv3OeLcTyPkC2SMWER8rr7gRIkeSgLpYpAwbw54eiHBCDD7AfD1fEQMWFHXLnR8AjnKYEQaqUAWQNTYxE75Wb26Vf4MJtM4Nq5ysgGmkT8c8Ur/fxHxu91QSCGHnNxufq+R4t5kxIsYoUMOD6fcUmoNUGxDBUsUsaA5jy5L+eJrjIwpUGBK9QJWk+gn8M00TRiIWIgaiMIA8KCV2bXhhiYBWZwCg3lnFkUuAkaIU850L3mvuqBf7miAYVDfx9nM2OazGstcS20oI7p+XfRu67sPZ44X+EOEF5AL/FZ9U50lOGGn1SUoecTSY1gzZRCSoxORg2EzyUj/8P0pFpezGaN3GTQXsm3h0qBWqeWMYNpKQJaV9ETi7jSwAquTuL3hAvY5ZRZSf0qfFMAW47QEpZhgit4A/hYjJy
sig: PgDAHmS41iIZ3pxJtH/j7PwkHRDHvQXPEzs8xC3dvPQUXfCuBv6sqPPYxd570cOE+AtjqA/ZNECqGWVfzoFPCA==
---
entry: 8
seat: soviet
do: shuffle t211
prev: SZFUPfBmIeDIW/9t6jiEEQdZliVpo1iPrA+8bAlcIgY=
tokens: vAmmNoZ0YgyyVjTGj/YYrH6mVPMyPt5nxMkv9k/uJl70A+X78NrGoPBumS3AfPQYHHf5Up52vXfLD515YFIPa5ogQrpRBl3tmh2KFUG7AgysqaZGqywxxphOZQ0D0F91TuEMwTZFOUeYbymCIfo2K1OL7z6HnmLTUXY0GCzj+Bk6Gczzv2/Rz2S9bX8hjupiO5/QqYtw2tGvTnDgTiCDaGSqHX9sSAzARA1UjZ343xHjlU5WFI3FUBTY41+9RxceuoDgCHrfipfq608EX2cjWALA3QWR5fk7dU6Bge3CWnF+/wJoEsUBUt6Fsf9cENQXfON6VTUZ13FYCb9t8RhuQ/BryV6dhnlqZwDTgtH2JdiKNGJbOfs9rGmyqVjZYnQbpOXMh/m9WjfyDoC9/HUG+VUqeTGCAkxViSr9avXRoQ2u/+/S/D9SqPQHk2aotclmWyLw7Uc/TJTzKAjJSJqTBWAQ3aDvLUZV251cNeJxPFKe3bv8jK+rWeVzQ878x4Fq0raKwoucxVNtjZQGp+s2UkKHV6hMeeuc45QePp9XvX0myI2eVxQ82bbfM9A/XXPDqkI0H2XNnf9Koj8nRV3LACqrVqBFTJQ7MD+vlSw39jzVAIM3m6NWCT+Ztj+Pe30FzJl6w2CkR//h9bT5XkqvXkfnLysCl3zPnp7K5pNZxyWE7GTz4oDVtrs23ZWrkKEflbuYkek2K4iCsNdcwvcZDOj3ArA2qacUktZMK3G3kAno3qli0rLt4Pn0m7OEen9VwBDqIxRiqggXXfOpgbRRW/CX3CebCxUSbGy4vANPWn7OE3r9b3FBunD2gvj6PEjZklnw2HwBuRfN/Mu6LKV4GghU+GFxBKD29eksYmIJI2jbomx540cLx1Yvi1hZAHUVKnhQrTAJNK6kS9k2P6/ASDIbE+xtyr2Hlm6cbengrlaOIRPLubb0Cobe9mh/N3yfif/ZhDcQG9j1prLgSxsHGg453xg3k3Yw3JH6HMs90EXwgTLe4+n68+e03whzguQP6n3xAID54vtwq6LzMDcVuII4MXtjSs3VvQ6+ZJ8tJUAAcXquXBcW7SQ1pVv4nyksx6s4PkRZFjM9AXF0ZLBnO3xBP8AIHdcG/dVnvBSeD0ShyxJPWeF0DHabS8kvjicpps9UKfT16rpB5zv+0VMrDxSvGKHYAtJJ37hYtc6h+VSIX4SgkoYBzW+Vxk5/ipF1YE7ZucT8OPcSiN8msJYEU9ax7ltPsiXj07fB0FVo3Nyo3N/tbOlM0RRbrp/B8YJBhPiyeBD6W+XrhZZif/8wnwUMGHT/CnB6sHw8Ms1gq0Q=
sealed: ZodNE4/fG+gsXB2Ha4EahhFd2W+xSzO1mY7jCGeB+xH9TNxRsVfDqasZCJQmjglhjTI0SBEM/DbPLBY+rq4jKmGoURlLGdcqe+8RSbOMBey8VnhVJmvabUcHC7DrXOQACMVmO26ibA==
proofs: AAAHwAzeu00cBgEU5eHGzOZc9j2YZpYMDciYaIXWxDwAu6XLAQ0EheQHT2NZbmmRnbTcFJxb7Wnwn24KTCIBCzWOn20Nsk9Pv4MfUTyr6YC+VtUBRb9ToTUOB16jpObDc0PmNw2SmMxnRa4d9pmHL2rV24JEn1S9vgRNhvjLrJLca6k3D14pXxZCyo5FrW/6YwG6ntMUcZoryGpQGnjXVbGZSYkNO706clF5w2njQhy3klgmKbAGdMosRMiIAY2MqxrKRQogeyyktxW4R7uV5g8/yDHilnyV/nGjyHbvCU5d511wDi6cBgGSkcCiyOP96+lkAaEcrbZdUSrvgALQ3TRfcO0BVTOKJ3CypAsuIPQQg7JFi+GcBSA74HvhduJOhJzwnQJZ8xFBanFpXYsWH42ZVjWMO1ZVltVlIjkiRntoF8muBqKJrNEezOe/zdrFFevjlfeNZ7Ofoy/8xwjDBz2SBDUPmzRuWYB89TJML9ir8qsyTi0OrteMS8SaGZ5WI8dZjgRqKaVc07lKcvYHRL8NlHmYREfJt+w7L9B1CW8fzF65AHNTCVerE4VbL48NwPvwwJ2vV5tWd1qrdkw3Cx1/OMwA3nk50EqZD0IO3ytPHVqKC3lnZuQL97HRoWlS6bFJ0A+/EGrtHj00jMggEGYibHbqgSSetF3idWqFoqAWict0A9OAqzH31ghcyiBWbqcpazVkIz98hCAMm66YSBAGR/EOtoTvp5eqdJgiOw+FnicmvtZ4vgpHP7W/J+GkRzeEuACq5hSrBSKIWSk3iaeL34tJ02YoD8vg/JmH9uLHldU7BaP8QgGoUxdeaodJRj1/mRfl4rQ01oZKQfBDF/nImgYFqdzi4Y0cmt5OcjUjomCScNG7rL4kkZm+aZ85N/4hNQ8xwdiNJ5jk5Yuw90LIUZ4OUpP8eyXcLzEubz+AV8n8CPKmO5kyjvfRtXWqsfsiRK/FHltuZ2nzJQ8cIgTc70YH0dQug7PiYC3uBP4GhcmAKo1QPsll3Hz6W4k2f5IPLAvsftLvaT1QjV+A9hpw+unKm0KLTUfWNdAFilwK5ionAqf8G3XUKvRVsZhy2UqJLoRU7DhP1OKr5n76CcrtwR0O26YZdR9//KQFSJ5E1Qx2ODfrH5LD0Hu0n0Ta1v36wgxrzWqbzqkIDJgk77Sj/q3Q+doWkNdPsI5wXSXo/7CMBAcSBdDjejVei0OEA04wml+i1ZCl/RqTw4gNOrYl0IAIqmRd45+R8BEWV2/dqQgMpxXfkaT+xYI1SSYnF0/LXwvMN8rfyMMU3VeOg5f4w/UyPwCp6i+5NA6HkHn5NezbDBjWXYBVSy3EG0p6PXQobj9YPpoVgor0/UNbMVm+p+UHVKiZAE9mQSh54eEX5UaZvlrU+Il9PDrX6pXJsEYB3gjn3DiqvtaLAmHLaUS+cEEjgd1rXc9i6vFRIx7uIBhiCfucFCqdotR4mflU8bIeSwM9XG561oel/q8jXJgi5x0BZd7SOXUCyI7Utr3SXKMuVAjviWJuv2QM+KuJmwXfxQb8L9taG+Q/Zh86UlqsLzmZezDX83Suj7qU9R2t9FY2ATxZ/3TgeG6vI9q6WA0gzK/DTWaIWHRG9VuPC9cHQxkPfjqTS5J1Isq8/gSl5yCfg7M5me77WoANoOBnGQOghQCMI0rqXKohlWWDa7hZ/4FThdgK4gYcn/d8AuqclQ6WCKBtmKs5WmyvtDCm9gr72g+wAMMWoAgRrnLa1KsYM3oIHCODwcFGvzQ8g/vtPFJ0PlXgnujHp+/5tMXZ1Dk6zwCdU8Or9Ud1/M8Dr5T4HQs4/VqshMFCR99K+BqIkzuvARfEC4xF9lhHrGC9zCzBoAiyF+MNJZ6B2OF8I+04h10N/Kf5xxuO5bwaurMfzsO6u0zObY4tTBHSZcRQmcylkwcg/eC/iS74PBiK9u/zoLpUbUgn9BPW42Lz8V5/54r0A8skZys0sSKzD5A/TeriwKQIinc1iw7XojIxgfGG/xkA1yiYMesMF8k8XGv48jdNDNn/wJe2+RSu1E0YI6qn5Q5JksCHByYp3LSlqrsRleKssqcQsjYrS1+8H14JtPGYAyeHcSpQr1m7nU++JA3ZmD8/kZKbbUqkHHa7nhln00QIh7N19DyYZtk1dXaVBeUzzEV5KQayoQfmx1zcv7WzWwKXUHFrylfotqoKacz4LOSVYClweFcHTB8nvhWJJv0WDhC9skUyOa/z1/8FHnVAmb9PNXsYedyosUQHGTLhRG0D1d7gJQ9eliGzPYXuaudnUtiXjIOkaZjFOJswzTpomwa63wjTNeoOpJbGH2vAdZ6ZNxyVI/U3ZO0x4JvAxWkQCnUgJtL8KhKGZvMikO6c/TcgsoSh3yRF2siwSuQ+5nsOalGhfFBW3Jf36PCPdLICA1c+9sKZT/WN1YP0tiOp1g4xOry6SuPR2Vv8NMBzRwWDbW/W2svtS7T7V7DB4XeMCWuqZ93Vt/lB7IgtrT8pHa9womhojl7NiKvKsVfOGQEAuWtaLEolv5MKWJN9Ub95oS/fWNBYqW7GvfLw4j3/Mg/gVKfVzZM2POaeJfaa/YRwAeyKiryWlkfYR4wBsEynDYNxPd8Wo1ceUuuf1fnEqYLLszYe3cXkTOh4RQ5K8A0=
sig: RdoltDlRbxSG8gfvJmdc4QP9Sd1LT6LR/ATFBDhx0PXOF79JqR9czn08VGaSEYnWt/xuwZbpqh6GiOSE5jznBw==
---
entry: 9
seat: insurgent
do: deal
prev: 6y0kUEs7kfeIu1/QQM8e0zZkk+IqgKg6igqOMqSKbu0=
cut: XEl4JLx3vwAIU8QTaIZpDWlZzhmhXc9Y2FrALYPxhx0=
sig: O2NSn0O19xYPpA6NpQ4Nw35FlMG4ehXiSJQpUqEhjJt87rS/eMuf+47Vu7pwhzQEim8uETny+u7gagD1ZygUCA==
---
entry: 10
seat: insurgent
do: mulligan t176=sunni t178=shia t188=shia
prev: 7PiPY+fpq421w/yFTMJBo6K0+LmWxodXL7uRkxl2lv8=
proofs: AAAAIF5/3+GOGVu8JfwPRRZ8gBAighUU/R7jieXp/pmKArYFAAAAIIXXoPgMo2IEBgRS5m70eklkU/SQ6PkCN+2Lo+SpDmMPAAAAIP5Jdpbi/XKDMPo4Bseg0iuKldl5h7zmKMEx7/P5fmAO
sig: vNCZCvd3T3/IcXB176jgCIPAMpYgjTyBDYPhhPopxlb2ClQVDCRUTClIqiMblFj2ja4CY9XnLgp7zVPrmcH9BA==
---
entry: 11
seat: soviet
do: deal
prev: gqRXuNxHR1Qps75nzx4goFUZGOt7Q228au7ePz/EpsU=
cut: kTJTU9tZmieaol2vVpLe6WXVJnCG+1kC+LzUsGFVKZE=
sig: ECqlwe1bwvQyM1uFSXh78PYayXLsEA+itskwTnbON0DoMEu6ddpUQrcRtIWOJmCbnwU2Omt02pxY9+Th593mAg==
---
entry: 12
seat: soviet
do: mulligan
prev: e2kJ8uzRDuRYR1U4q4qwo7blBFp5de1drRLaG1J8N4Y=
sig: j2/FUe29xbf6ZkoxrxUTr9ZG9XwYBjo4DHVVGxs8H0yd2n+SHPPceeoQHj1KFQQOdRK5jYZhbmfOD4w3C0AeDQ==
---
entry: 13
seat: soviet
do: essential discard t233=draf
prev: fVLQZuQAjvbvvhpNy0SJF1UTYHvg248zcKoCEE5gY4w=
proofs: AAAAIGxk3LYx9eG2pPeLNvjJDc9kzIiJPoJsBVu7mSm84F0M
sig: tTcz0sI3wM6rciGLo7eErJKS9o/SlOskJFkCMIYmYrEXH2bkfgOaHX79U/uJdDfeCMbfUEIQVvIH8pflPV7NAg==
---
entry: 14
seat: soviet
do: move t226 t227 t229 along dushanbe kunduz salang kabul
prev: TpqY8cNsTKKMCKPHRI0QSM+ykAauKaaBgAmw3dV8J6M=
sig: 6WU+2t9kgKmd+7ZoW8RYyT/lpXxhDBsRQ993uOfPMV78IJnbtW6yoZQUPyXpi1TcwOOLtsVzFkiSUYTueL+xBw==
---
entry: 15
seat: soviet
do: end
prev: +xKCJsBCkYUlSXce0wC0uS1h4ppqFL4ioWK9DhfiOy8=
tokens: +LJ0XkCssJu8rIobC/ikZax9wgAu61CZREs7BzHvGH/iSkx4pqfHKVp+b9xxzVhqJCBUmDMB1gQYS6am2WctKaBHpvmCO1emNEkbLWLgVZPWBlkT92VO2zNYlRgx1axsCKSAZ5+Bj6Eo6ArPkHlt5DYx6fxrryvyEJ933djo1Ts=
sealed: rjBFv2AxlKW0cmjMf9KWmaHKWBqyDurd05CDYivlqrW6wXyynICTz0z6tYui+fkg7njwQCwKNJqwS6weX2etriGlUS0GgVYEzNBZxg==
proofs: AAABAAYZ16NX+4wV7y05FdFimj47JddLfqp4+FeFPP8ONevkC5/uC62W2xN35iI4yQgGkTsZw7oC92rsUiCAaOKpl6ABJdJURzpceYBqmWBDqmT0vBO1uzSid/eLQPYxnMU9Wgp+7EGn0V2wYktj4K0Q7vqIA3HKy0M7MMHVyx4q+DlOBRFy/U3VwGHkvyhRnxHTwVxj0tt7sNzF8WG6ZGzI+s8PAVyUQ+v6g4E0bsOQuPKDTzqDTBo4iY/QDX+FheIqDwqUHwDJntLpOQvPbZZKyOvjvt5zIabsJ0yu4gojPo8nBQlKriri24U/m+Vml0lGIxuDgxk8jeNvkWswGQdy1w4=
sig: nIVOiH+YwqOsVRDzuEruGMGP7GwPpk06Hvd5j/MAuMibmJy9gzdmBcyMf5AQFz8PUrVWuE3ZUyes/LmxiXIcBw==
---
entry: 16
seat: insurgent
do: deal
prev: JtZEbDAYyGqtd58qu8WPv35JgCPyPLx/oXxfXpV/eFg=
cut: C138hREMMfdOoaWm+FotzmFGOwqg/u7MfqPmCSK2JZU=
tokens: nphB9YM9AhGvrEyxdA/u4Wq5vZvwXuxpfhJGf9UVFx+QuGrF9cVLymVHzPj+TG7nCyP3RaL7t6RgFObtzvT6ChxqwgJVUXAUhvS+Qmu+jpJUaTiLg5LE2aG+okev34EftK7VT3PLEOvct5wTN/PI+2cCY0n8k/zaltsr7fqrJF/quJJ9QeInwGgWkmBBu0/qdaP2MLexu4503qs08QhFDxLHHXmapRq7b6N3LSrTDpmhaRcl1cymQZ3FyHlmwoYN
sealed: giJULYVuasQ+ubCTQxkvivgjkn7vsZ66CvEwJt9zJ4bMGHJEsodn8nWS7nVUK/XT9/1hgsES/aapjNBxttyx6nWtP/QjzuLc4sqmMImz
proofs: AAABgAXXLpC5jcZqxg2aAPgXwghyRhF/zpgvkzHtID8JG23cBREwVWUAHPeQJfEbomJk5cU7ea/0suiuVD1RF3xM8zYBH6C2PCa5YNWuncjXv+GLLVQnQ+CMPVpfd7JrmumHnQVvbFyuyVUbhqOV+nKiHVmyR1QWiNpQ6oD/1FOfMxkPDIpdaxdfo8W/r4KydHs+uIw/HnvXItOGun7Gay5G9/kJbBnbToZVj++JwWrfLSMrftkmzDkDShZPs5TvPjBJ/Ak3zbe25K2RJv5slLrhcILO7tz5/VdIxIpboVxf1fvJDTZ9xB0oA+OXT9oOvZVZfXUxKHsGd3fCeGjiOT5peuMA795KfzonL09i1XNAyIVoxTmV6tkgHiS7SnD9ChTbHQwbtDHTSsun3uHgf7ugq4hojIeTRZMc+059ncJV42yvDzSo+E5wdn0L1BV0eJt9rKNnqMkoOh2s4OB28lSE8wwIOhiHF0d6HK5Bithcp0kcrrnfn+XUVNCoMzGREfHqjA==
sig: X71/IkfKcMx4AdYEp63eJJ7dwFcaH+WtNVlhdkeMopPhWI+W1T7v615WG2g57tnze7jtCGv/5bxZQowA14C0BA==
---
entry: 17
seat: insurgent
do: resupply discard t266=defectors t267=defectors t271=sunni
prev: UEDSAwdCm/YrsOGHtUJKUqYx6JpV31x8Is62+mxRqXk=
tokens: YtdxP5gK+dU/QWzTZ1de0gTwxX4w0fW17hH5Cop5gVhowGNXLpJ4j84fRNffuqolAfseL7NnL05tjh4A9SyceDD4QDF5ObHc6lExsRtoGZTVGFsv0oripBqVTuGnrIwfYIRKLi5wJ/yaffRRQW4AfUHDbskgwwnH5Rrn9vS1ykYiH8G5o24XrxlLqhKRxplz653JxPClNH4KZU9dz4ENbdoVAzk1M1nhNQ1VzymbIXsKsbcWMBwSoXylPchCrTBImm//seRlpyN7mE0H/UqFYDAMjl28M6vrT7lpi6REbRp4hp8Y6BDzmewYsu7tK/MM8GjTnux16CInoLC19Za7epQIthk4pWQc5P6ERHT4CNgPJSl2+bEHmd0v1ONxObUvbKi7GNCC/Jlv6f3VWv6q1ZhGPqFl+ifIQsTy6OUI0EmOzpVLhzOkzJdm20VsEdr5YTxsT/jkToJsD0JPmiMGdpT4zutqbazvFXUBNkhOvkT7eSkVNLi6qYrI711dhBoFACwX7Jaj2VVSY3LchWp49+xJT+dQCQjoOt4Z7zK0n1K4K0k7AIiY1cqTHocTZYrriVpRP/Gp3FZFwq6XPIXBFbp0USKvfx2sv93sRMZqI66GTmqWzlcHwIZV71VakjQz
sealed: rI1CMHCM2YJwpxXhu/58IPhzUAVPkF7zBMVaalKirbTCyRetYsK7tQILomj+5VPA9X8ERmlhYqHGsdkzuK4vGnJqvz1N00L9aMmd2Z5I2ilyeJsqYmC+
proofs: AAAAIOfIE4TR2VWCbLWWarb/7Ttf/zE8RJ+yKcFNHGVoIzkJAAAAILbwSqzT1Peq+lfP8uXzTcknHfq4e+oLwXHpj2tnkGYJAAAAIB5tGHgmz12749Jshe3CRP4IjVzOg6kMDC0T89IQBjcKAAADwACHGoZhqE4oX12NvLzwPWbfolZXhfJXWJylGnrlUR0tCmRMKRIDqKG31b7VZSuGbRwqjXiJY63mcLiAhzne4BAFiPCAkv3k6EBjdDu5oWkf8eW8PNzfg+/yEXPjMZ5tEgT36QgJhS1uvLOWEm4yzR8Gfifw0tJnS7zQPeKTJS5GAZRJjP42C8HY30U8FJ8eKm6838yw6UEH8dYxs7zKTnIAOW0zWIqufnKwp387Z/cdNVwoOrT6vQUlNLcer7aamgwrg8/VbbAhANsFSKyKhAmUKerSpS6NKBipq87NM9diDwM/U8qekY8e6RV6iIOIIvZAg8MJjGsu+n0JXykYPkIEzf9zlrkyAM7pvFP6MnzlvqTr5ppbE6DzzO5nS6wuWAYt7sN/7JK9phHdJVz+ix232laRUcb6nV9VewUHqSUdCB5xQOtD38hjMwqFE1QqBctcFgmrhHn7arMdNmSlMhQFuoTi4cKxlsSqqgq7O33AbQkMmUn5KJ0NA2dHgVSljwykgpnVuBZfVlKkpD3L9OCiVpfEXUBxrEGnYVQco7efB6YMXbGsKcfE92BGCCWTsXujp8BCNej6ii/2rnupcrAH3JT2sf/AcA9ywQ+VjVDGy0Jk3vGgRosSmlo/tD6NDwjm88O9TPfLix12XLX5gggBrp40gLEB2H567oCpd3GpDBjYUhIx1LLGxSaiGoLUGj/uiISAOK3y7jOYt/mdNjcLw4I6j/9m53lPRNu7ZNffBomO7mSoZyvaTgIS6vYxZQb4sin9ofHFkZD4+PV15tt1bdovThdf3rxOWNMNCs8/BvlQdP8DD+WZZLRpkat3HiLCpljE/w6GBWqBWogU9OsBY7pZQmyq8wwk6kEtUhNd6ob3vu3FC/6VUsHARvRVdAlxZO+Zp4HCqQgvixJivvZrluKb5Ft4lE8Xyl9OUEoqDpbNIHrXx1I3hXYOY7Oskk2z/FkE8Q9eIhj887t7FnkEfUAZlMSYn77Kj/E2TuFbqZBkkb+R6wUJReTAGyyxtwtiA+HzfMCucaXxOJeOm4hsdZakKV3a+N2I2d3lFU32BIjmqHeVQg+GrmpYpX13BUgl94KYRKjEEK/A1KSNpHMHANvxXyI4aNY8zflQSbp0OgP2G9HG7OX0M8xffUiErw0CwRGcPDMr/yyGm08k8q+el9MUiD2+x37rXFztfqpUCRXsOM6TMt69GjLbJWHRUyjyRKTXhXO9a1b484/rNMwF7X17ZaEd+ZA6IqrnSWzeeDV46hu49ICsXnvPoPIzrw==
sig: v811IpfAUaLX58PhAcCVL0x+zEoHXZmIAO9MOG8i/tZWF1QCXd/BdwSfPEhD7jHECjSlmzMEYXp0bHRg/hyiCg==
---
entry: 18
seat: insurgent
do: buy t278 in kunduz
prev: ZsOQ72ASJuUl7CqJNW5DKzNq11CGvv+KLdJR+PEMVp0=
sig: kSTBfyD5nD/h5/klH0yEtAwAf9MOvNR+NOwgT2KjguG5F2xfnxXoFU9IdBsjQTpZWKPrwU0wEAEcQo3VtGOWDA==
---
entry: 19
seat: insurgent
do: buy t273 in ghazni
prev: y0pR29azFERwQmUHZE9MbJlk4YNo4G+JDxdNMDFu+Ro=
sig: R/Mt3kTPzVn64xJ/PcGuZlM+zDtFJvjLPDSh3yEo+ukwkpnqOToQo3JLySh6xcHT9K48vELGwAN1r/lyhyIiAA==
---
entry: 20
seat: insurgent
do: buy t280 in jalalabad
prev: q8k63Op5A0n0Hu7gvjzj7LSjXzTLBMtrDiXK04HW9hc=
sig: L9AqfsOfoKovs9+7z7WJtKxca6w8Uv8Sf3IWwEG0Y+wEPVWHBmXLx420zr/Th1FKEjjV7hirq1zsxonuKIgmAA==
---
entry: 21
seat: insurgent
do: buy t275 in maymana
prev: h1lCZnGbJgLOjk/M5xHGe+16aXpQjvvPMwTeoBOJ/yA=
sig: 2nW/bj7CRnn9NVLowEKtIs/QkE1jBLl72lnH1m4xbIUdkFNp0TQmJ+vz0kMXF0tpnzjMTmTkUaw5VDPn6sWxCw==
---
entry: 22
seat: insurgent
do: buy t281 in tarinkot
prev: 7dvGT1ZEvJifFNZv11M/KmwxAQ53PAl6mmSeayJf2rI=
sig: leDUGVIsFCkapt9qWarWcp+B9WdEJHzenmpFClwOshFzzBSiK77I+3KroRdDaQbpoXJmzEDFQeieF+F4W0DCDw==
---
entry: 23
seat: insurgent
do: buy t279 in farah
prev: 35+1yoLeMgFUemJyuMQ6KLjLcQx7ieWCZQT4YMvBgwc=
sig: en/SoXerZEEFgucXHPl1x4NXKe2OkTRq60FRa3qibgvslb1dq9DO1OKt+7hdcaVoJjkIWLZTIMuwbRjkyLE0AA==
---
entry: 24
seat: insurgent
do: buy t285 in mazar
prev: ZJ6hUKDSsd0exZlGQLBQbsytpfKkua9R70oRpT/APTs=
sig: YTDItk5O0G3c5J08vUsLIrch8LDIpCq/jwq2RJuIPy6kf84vT0JHOhJw92wBYHinvxDtDm7YcltWMbhbwDYqCQ==
---
entry: 25
seat: insurgent
do: buy t277 in gardez
prev: xwR5JS9XZu35LInagXM8uaN9Ce8qiVYeckWfzWydHbM=
sig: ARww8rtnsrY3zmb8EvNWx1Q5JHDEe1JL8ObJseJ5gqO0juz6iLGmblhhUOh1++jjaQmTzxrlhyFu6BoNxfSPAw==
---
entry: 26
seat: insurgent
do: buy t286 in fayzabad
prev: WOJbi38bk+ci6CvZWQN1V38Zm7AP2B0IzX2WYFaT1mQ=
sig: 2pUAxtp+zkmyfVdjB0LgRasYyMKdc5VNU9lws8wPNSYzocKn14J9GHGfEbXl+Xs27X7GC2J8DWXNdsZkHOujBA==
---
entry: 27
seat: insurgent
do: buy t272 in bamyan
prev: /I33dxe0CRoY8JebstBujg7SXULD22ZCdE7eALIxi48=
sig: +UyD0TGF8fVrBTwDfYsQtb1K2fXx70T7V7Sc/dJ/Kuy7X7pNfrUD/FS0eStRoUAyVOMnG/t44H14uhL+ZKySAg==
---
entry: 28
seat: insurgent
do: end
prev: BuL1r/Kz4IhD3bncTKwuPeqNzeaIYHyAmg+kbRiFsJU=
tokens: IEkyrB18I/c4+auNvkxtsPAxzq3Q+QdY3vJihuXf5HY4JP9RDiQbRwzIlYGst6YrDuwujjjfoe7OIXhG70QnIy4c+wpIwNjn0px82hpJkqce3yAWz0LIr4rHPaqP19t5On6LuESLkDMFHZQczRfGiSAnB6HePjtlcprC3r2awSU=
sealed: ufVL2OuwqGWLWXnIiGJL6EElTeMeE2MMF7cnYcFnbTjhf7bVWKgnJKCDE/s2VIs913b2137PwORDW5X86zilvCSiiBGcPCYVjK5JQg==
proofs: AAACwA0wUPjGRGvpSB73b5NzZyaALWYswLUpA9E8AwVXQmOYA/dMbUbDQrbo9YG9J2THN5CAt1oQBQs4pdtsKCtIEPwJvLs2dBJ/QG7o3ecKU8R3+YcadXwg8HwgYI6wTQihcgeQ7Oi/OBoA6HFDSNuNjufqUi1wdM8R8n1HdPt8Z8rdDUXyqH8E6rCjL5glGmbZfJVCWVEDw396ucTJY6UDLvcOUuuPGIiEFncPfvo8308lHa9DNcR7Brj8ZpwjgAPEPge5L/ivVccfkeJueGKOFlplLSlLywCQk18sCRkFTr79Av9CTEAD+d54SanZeK0G9MBlPieauo7pEjoK6aBAXGMBqBFs/U+GVo2XXACfRuu5kprUOiARSmigPnrBqpNAFgiJ1Xdv9AIU8qIlOjlxvIjXKnaWgWXQN+4zAs6fzjhmBq+LkrPDh3B0Tafib86t5VbFvryyNuFbKfOUIowUz4cMSbyQAWX4Sx3bZi+NE1F8QGXwqUy5piicr85Ho+m23AY/rwWjoNDuwhVcL6pchtMI8YaJbPeqaTmPJdByuoJ0AIMmmS0jfRnwSj4T111KFd9E7ymPvjUxMUEXVl/ENK8FsjNf2ETf/5A6zOoFoD+yMpJ7DREFUS0A/r4yqCbsgwOp/YBOUkQRRFEPngBX+PoblvAwb+uLwPbXA0U/HfSmAOlNSlm4bI3PXMnta6Z8T94lrecBeXDsX6lCxeoWIWYH5cr3ko3m9qFpP7WJP1xMHsnvwt3TJ/vBfW1Jz5joKQzk0EkHOCoessJ12Mr5ZX2WkK/2h0lw27wvb4m+4PUxDqs8ET1bWM27qMW3BJz4fNHemYsVX5ldN0LzqoKvdp8GUbToUpoFA6x6ts6feK6PkVT/AFf1c8FprH78USvZCQs2gi+mVOprizCGoStc4AgIT3hCYTgO09aEF4gmUWgpAAAAgAAhCHhRBmWVEd59ZsrHomFklVvHjcD1Vsd5QRwF39ZdD1SqN/3LALfSzbnLVXbBDJKHtgFdkdTgYQI8AKJPs9AKf/uHohc9UBEcBr03lEPbauhd3qDdkT5chgIC7B4XIAUqGPBipO28698lmgxefZ3JiAdYie5AOHxiNkQH++XnAAAAgA8ujU2+mV5wrSXepF7O5viCYDNcpSOI7pr5nblZNCytDxftrinZJOjuTbBck4eUPLy2dwaGxYR/7hKbRGp3WAMA2Ovt+ILWiPs3ja5MC0Bm5hlTTJrUPR3+P6I4ELO93Qa347bKaMpY5mjU49vkFLeBYzOS+n6xH8eMazt0P//p
sig: Xba7Df6DfToNvx8JWJQ0oB+xmoouWUElLgqlrmgDdKHHPwrLPwQuOhIxV7IHJbDxjFddiLbJkTNLpaEzcnHUCA==
---
entry: 29
seat: soviet
do: deal
prev: SkTbRnz5zxAY+32P+TkLJV5ueLGBSOdKGDnd4TywCDI=
cut: fd2u3E0xbTtX9rc2ANt90mocNwerOXH5JNne/4StW0E=
sig: 565V/M2RdrArY8aMNVA/nZkSXOLh+y+TgsCEjohqsjQmq9eW9EFgZjsLSjSXb6MinNzY7fEAZ8/KOV0ALRCdCg==
---
entry: 30
seat: soviet
do: resupply discard t232=draf t240=draf t245=khad
prev: H3qaz22tvpbfIOaQKczZkZZGq4deyH6/XdgNBfLaH5c=
tokens: GKiAQd6DaRXFC3rd1h0p0BdeI086zuOaocr6fjekWUVSXYAHbLRnyw/wUZ8p0liTri1TfdlKERLVuJS7WC31LcLkgDqhjNxPmCV/0qgjpUaXbLzYNTmLUJq4Pio0j1JzBEdvk7zyfI8STIn9QYhHI/DRWQzjuSlcTkgqjgAghWjI/dTItit6QBN4tYVE7X2OIIpi5ZSDnHS/7xU3oahwR65tqAu7kFccejjYaO7J4AnFqnC00z4tdC4h+4FknppTWGx8w7g6v2iCXG4uNJOsxL8vLg09gU6dPbu07J+s93RQGcHs5M5Wr0s1a5v0nGwaLUs+aBnwrck3cOP4pIrPA/RNoem5AwuTkERSSQFR4ZgFhnRe5pPdzY/ZZQQRxNUhhtAQ6Qj28sugi5BZtQxl1WxRp9T4JyB0MSHTOA/tjxI=
sealed: 6bQtavBC573RoGxbu2v0Y2VpVcN0na9vYLW6G9doGwlVszmS2kdzGe7T9xjC/b7+mRCbmQ0NHq42velkHF9YQfA7BYXyhdOKfx+COnKx0OwI3A==
proofs: AAAAILYXZGC1tY5n+CgfRfFlprXJa6iZtIi2folCrR3ftv4BAAAAIOCiZQGQmf4SZzH8ZePWj6YXRFoC0wdyw8HS6R7phukHAAAAIOdwuiT5lI7XFtctGRfUgNwznKGS+5JqED4jbMHLLi4AAAACgAlaM84FzlIsnSE7qFUyj0X13+2jxjhrYPKXXYu+Oz4/Ay2R9WSRp5Ztn7CFG+k7iNurbd2PUz6SZKAM5PJSqaEHOkknkMQ8AsTnWIlBytIKLoh9ieNerHT597gA2w9wtwAfVURm0kFwsoeINDOmFUCs/l3fPR4+N+TjDxZYnYHRB70xG/NpoxJ/USzUEn7TptEYN/59T1Uy+9zwTAdRxZULr98HOGDquM4W34jfvqi/FXyJPPl+I22j6c8X942ktwNy+T6xICc4ZPPGRHh8Q3hLnhZ2czXSs7KFKeZdbr5EBZ9OQIHf+dnu4UP0dHB8R2EfaawqALD9CeBnqfs/sR0PZ/iCe2eV9jbFW1fV5BRrRoeFUsvdLztWlmAzYLytIQGam1WfllL4ot84rl9h9kF3NenLrRE8aFhst1UVdbc8BfvNYnPhELWQYY/NGn8H7hqqeRbMrtBb1Cuh6ghRzw8IONOBfYbp89/vr0a0qzU+vvgFP09D6pM0BbF9c8zXpwRcoNeH9jqkvdKkzuMKz8V3BmHfsTiqq3bDLOLLN+0xDZG1As6PuxygE8nm47FpoLT9Gy8I21Y9D+wx0lsGPCwLnH1f/tzyizbXHUErp59baxf4dCLi/ZdCF06w4bTklQ79GBNe4YXkdu14TCBpjtzSOorZQraH9Vgof5/y69AIDITDJB3E1QVKRdt1XKy73U9edyXIG5j49Yx9KcKh6DYGpFElq2IqLtX5VcOXdxU+hhKaIeUuY4e2wsGZmAGcaQX1wxmDKcTNDO/hCX4ZFT4/V/PpQCQq/Ubu9QrcRsmfAIwABxFYrowUG82fIabokIQTt8gQCfPVF0dBBwSahG4=
sig: d98bJI3C4n+TI3NbplcRWRs9jCN56LSf+Y9V7djGblbIkkXwstN9Q4oEvVrrq8z1h3LwdM5i8YANRb0n7fG8DQ==
---
entry: 31
seat: soviet
do: buy t295 in herat
prev: rFhETOqm7BEDiq/8kGetc5i3rqVX+PKDfjXS7/BXPJs=
sig: CGHrOJYSGy1E1PP+ihewxqdJ5Ev0yTonTTFxR6QuBE1T9urseR4c+eMC9ACjCX/rPDv70pYfkTJgj0CX2MT8Bg==
---
entry: 32
seat: soviet
do: end
prev: Yi9+bVTO53eSg6sPCWfDTZuNZAM7sTP7j69DK8asAT8=
tokens: 3nksWMfr8OB6UDJbCmrym5dX/gD+IW2vA1nTHltyZER2LpQlJpVlFwPbxbnQQ4o2QfgaxRar13acaO6XRDBuBA==
sealed: Un7q/y32ZkgQHh5x0hU7Cck9HapPx1gBRaoDPnVOIMEWa2jEc65Q/teQOrf5+zn6jdyWT9uJ+9uVvtdrTMQAYwD4gEJkspJsTZY=
proofs: AAAAgAEV5P0BqiLFEI+CQv83051pPB7zalDZ+zJDDNKj2aHfC9xfkUr3NfKrSYTtBUIMkpFd1x6EjDsVg4hNQpSTcVEG+6lPR7sHHcp8foZb+SzaB8UG7akh3OLmhEoI0brb9Q1ybByetbzmLytuE3Gyi1MJpgfCPgrVuwUfr0x3sBBx
sig: 2s2Hb/5uL/Hm8Jmb0UvWiycassKhx55HrShZ+8z21sXdYlPS8MxRTyjrnc4Ix0+AwdkTWXrHtnnkfmk6yRj9BQ==
---
entry: 33
seat: insurgent
do: deal
prev: zKPylfq05rtK7FQVOiNnJMdF233J+z1eaEy3zHLQeeE=
cut: RCYPfSZtOtiHV1WWXu7fENqIlMezRBv2wBeWA8M5Nlc=
tokens: OIMqxpZ0yTN8uj3/+DCPqWtmiKxgsplDPKwzPfiE7xE48h0S316MI+h5yardhpzTR8FKFD0penfkoETiIhvCAc4bHCM+w9zvC5LydumjmmDO/2uQUPHm7obN1AZ1ZhgxJLU4vDTCisbpxZly6ARjYT2y4iyGHER8/Lkh3QTHdDaeTk5HvFK6al1WwOokuG1Z+JL/YeMJYcZIZetHHwhsSbbK6Qk3aaJokMbBaLAfg8uaAAZQAI3eLsH6L9B77zVQ+NETdV+xfuE4kLBJhCDfOaFt54YccK0TCRwJRhCDEVWGz1lM1pEMjcBs0G4OuiOiNglMkUKpcvP1ILL7xBUGQA==
sealed: wRXay9e1xFw/PriMoaXPBPqVsx07GjW4epjMQpd2XKxK9W0hy8QYrGB1hYkT2Jmrid5va5DmeJooukAo9huM4E++/oM36UEhiXgdzhIFB+0=
proofs: AAACAANgkuhJ3hpfxMogko8k7zijIs1fmDpNbwssnwEkjlJwB5TUYEiy76YYGqNRk0uKVkiFq9MiFsd6ALMtChPwSycAxpv84CioPnkOTrQNQ+KS8XKgyGjwBKlG+SMu4iHnCADCS717GDGBKIHmdcoY86JTYd9UnQ/SR9f9pQ4UzTq+AfRqM+sGYFGvZkYab3YNodkag0Duj61Hln05lZLoEHsIgFg1VdAoZW+XeRYNAfG9VhaGW+0tyiu1cMYeAPABxwsfb9EzLXyDmydPObTC/RfYESXaZBvJQSB5YSR7q9aHBGdrsHW8smbWzkMvmsc7qQZNuMhEPp81JKWPSfJ44pAFtwI94qxaBuIjbT4yKjE+6pmjk5ZwTrRaDkD45K4+rwlPoNtGRDUeE2TUh7d+JyzYuflvJq2Fp3D59Y4jiWr2BdUyR31KiYhKkiEgycHTlYcjGFbOypwd2kOpV79wfDQOsupxYWuQOl6xTjz021BOYys/sJD0vLiiUBqXdloQ4gZQ3lZMzD7VujSnnu2fMRIVhXqbvLNAmO2p2GMmyenrBjCegkhtPOz0yJel+W8RV+hdrKE7kMbpUfPAMGLlFXcGV2lrptVRY0Ve0ui+ybEt1do/V4vzfTbjt78iIPPDUw8sWdxjTSUXI5NmZFojmv+sVZJ/TlCRkUVwu8N/mcQ/
sig: 5VeU+X74p53EgE7VryXv74HUxqeVDeZENMznZINYoV1ZOIBpvPOe5FkNqc60qHVtb3yl1aPn0tv4pBcPN5zrAQ==
---
entry: 34
seat: insurgent
do: discard t306=sunni
prev: v/aEJ7llkKSxnnHNX4p8sqYlMd84AJjS6A3amhRaxN4=
proofs: AAAAINLqEQoWDEla+JTSE74Y5AYd2SXwTTS+GsefTVSgJjoO
sig: 3TA3kQiPk0/+r7SE+0IJ5spXlpvtZBNo1XgH1vSNwU1o2xS4mbCnArvt0h2LpPxYvxVkCWkBkjZK9LCdPRWYDw==
---
entry: 35
seat: insurgent
do: urgent
prev: oyL0MjAUFUmzjXZHMx0Inl7AAuwq4GLb70DnKIq/YEE=
sig: jt5aLg87SQo276s3jL6TyvSlZ/MOEZugiumCt47QTKczjWs2nRt3WFZu71KMLTfnTPiWmU8hepw6h5jJM2iCCQ==
---
entry: 36
seat: insurgent
do: move t287 along fayzabad kunduz dushanbe
prev: z+IcpILAnltSXra+yygDsalW989nH6Z1ci5peTuS70A=
proofs: AAAAgAzPfrN8StpCw/35tOpjYGJsZjKhf2a4XCGiuZbg38mDC8Xtn7LmrwA0o0VTMECu+RJetx8ORR+ObGVmWjeeuzMEk3IVAGnzo9NeRnr91qxczlkeu4OV9jxQve3b2Kv2DAo68z4SZI37aaA5zxvUrzBpPAPHPrBtPWw0F5fpy56I
sig: 4XCrERShIPKjsuDwHtGEQxxZQD7+C2R/Ef0g+vVpX+5wU3qWl24HoefjWgZGnZ5q2buaKgRrS8ump6l/C3AzDw==
---
entry: 37
seat: insurgent
do: vouch
prev: OQwXMNioGvODVfUV9aaDP4UvcHiuwfp3bMqH4rLLfmg=
proofs: AAAAQAWuB+bGWFgKPKJHqUwsTXpYX059wX9uoRqScbGcpaNvCmluWOSQXgo2TUqQytQtT2N+IcK3Ts8j7RCTS5xk+Xk=
sig: JTw+NwxvK6OzXBueQ8Bpo+/TzkFBof/gsaykitu6SGewcdRfw30CdHSBnveIOVsRRSQSiB5V+ReaptQDnvd/Cg==
---
entry: 38
seat: insurgent
do: end
prev: bZefUEwZzV1NUQBeZkCI2fMPKVUkXw9o+0d0Hs8iJfo=
sig: UWBp70YfbcaPuTUAg0/jkCqs5rcHg/vIyzzZdBunWwQQkJjxtKU0VQqLtrdWYDAwwBJB0knXQcU5a5l151rFDw==
---
entry: 39
seat: soviet
do: mix
prev: mYX0RvcSy2iKeORfbJRNOXUHbCzAidzUCNbYxFAotGg=
tokens: nNKQPrV+SId1qEr2SeYgjOwkHjRZe272Z9SNeuESTlTE/Q2V3O2aQbjlc0++6Op3B6wi2FCeHVV8lVGk64geYd6slL6FvQhC3RccZoah9Wsjall670Yn7V8MU3DLKhk4KmMv+ul7+ptq+aY1vtm+puSWaaSFiQgfYTMHiuY8PzzilYJAFMgmaYh4twfjULB2d6OxYj0U2K+jpDOHkA4aahiLtczPQS5rVNQFFAOS52DHIuw301jugeZpu+KnALssIhWktGc+jyh90k47/+RXnmZmFz7vCah/XbcMmqLuhQo=
sealed: K7R3FfQ4WktNsO3C4lha1VbF2T97KD4g5ZtiriY+P3YmY9hGsSvLeI/ecc/py4mB1+MgA6Zr2NFEA9n3PttGeLrXmHVs5RJ98qeY15/NNg==
proofs: AAABwA3HQPViJNbNmR5IT896i8K8a6UNit3ALMxV0zVFxlPdAWVJbCCvG8055UD/aF3U7bpnvTeymzBuz4kgCiUIRYANZmwW3FKLpD9I7DVJbZpNhffGBKPusFqB50a4a/5zyASDMMTtqTLePS2eDPQ+JcwYPC7U8ptbzMSOoEcHGfqnBiFRY/NygWZ3tzRGXg4M59iDTJPnlBHOZ09AO9ED+voGjg/2ngBfjpXd8SyM/xZ2Akef6wHCbQ36nVGZOYfgbQ/q9CPidIlxd9c7bycokoiszPObNlIF81KQ1Ko4Y0EYBMs1MHUkHDFMzRb+WRKDj7eYUxEkrLETqNEinrDjTLcG6Wc4PcD1hAiAn44gB79STDLWvQbYB2JKrft3wDJR8APZydQsZU34hWOznXhPv+6ICV+hRuFEJOkEmTvgbJrcDQ/X3cJYpjs6P/qK0d+rnaGGK8p27OwG5JBF5kiVoAEDbyPHB0qNEyMgQo0tyLx6A8PO0aIvUqrmSjXuhvoQBA0KWGjnHANz2xtRkEAAY/WfD0ZnrkVf1jw7ELDOp5S2ClRx2rAS9AkRywn1uivBhupqmT5JuFYt83lbltyWXeo=
sig: 0aHi+waxB4UGT50r/Ln3Y2QQZxmUuWFZJrGAh/6bQFzC2WKyN65cVMwShwUvspr7XP0clcTJ2UXGfGa8Q+cCCg==
---
entry: 40
seat: soviet
do: discard t314=armor
prev: 1hBsaQG6D4OhxuZJRJyg7TwMQ2MoXCb5eAM2hznaZoU=
proofs: AAAAILQMGCd7jsGNlSH/QQdoDZPibgTvYsuHGRJ38dhesJQD
sig: z5rTPgeXksYNdJ0nPIvs8G/XzOzRbhbKCLiKR77C2u8ZgmlpJWpPIw9OIc/vn4ZUcmf3EqrNvibFhqlSXDuuBg==
---
entry: 41
seat: soviet
do: urgent
prev: 1AoTRERFbjQB7tZZWrWci01U2vpgXtwMPUS3Pd+He7k=
sig: G7XbrHlh6Lz4F+XlY62ot6eBwbfeRuyF8Da3oQvWgxJFfpvfgvJSWbWJUC0S9bMwRjCAB1+GFi1wUFVt7y0kDA==
---
entry: 42
seat: soviet
do: move t228 along turkestan kushka herat shindand farah
prev: qvMK60zcY2ClOe0itpO8vFyg03P6WymWSvgPK6bJtWg=
sig: HMs07J74YWEh+dYkq0doP8TETK6rjSe+lAogX9qdjm3G/WuQjzBA2MQGOXDI7yTElBDOhsZpDxj31uOAFQw8DA==
---
entry: 43
seat: soviet
do: end
prev: NQqAguUx2hroYhtYJDGVd11RZlLL4vYCKf/a72Ee3lw=
sig: 4K5ffnvRd5nynFg7FIYTcBykvbintvFgH9baTmTbRXUNZYIMitPn1+Z1m1LW/IuAx99zxfEjP4FbxGwqGbrtBA==
---
entry: 44
seat: soviet
do: commit t228=armor/mobilized with t312=armor
prev: oQrDP1omjbvW/mtFC7VHVacrJNFiztcw/esaMhl4W5U=
proofs: AAAAIOy/vRpggsE186t5kMve3IBn19pCgCjyYAS0f8uVEEQKAAAAIBKF6uSSvnDgYplDg2FbbNHYnS+SFWerpl/iF4HDO3cC
sig: l0PCViPxtXwOAPepI1+rc/KMH8cIG22CiJJwa/EFNpS6kxtc88v59UktqTIe94gOY4+vSkRSVr8wb00iYqigDg==
---
entry: 45
seat: insurgent
do: remove
prev: TDelHdDlne+jtk+MMW0pWR41kPuFb7eikxbmsjbzkYo=
proofs: AAAAQAJ8hTOpoCguWfXcH30QCPmJlJa4q/s2ij1uIG0WEtMyAs+yyvvnzAwrua7XNn552XKsS1pEVZedCxf+a4bl3lM=
sig: u6SuiVN/3L/VVKcI/3toV8N0/uNiuHCeCECqe/V1oj6kAplIe6GbUsQOME3ZLYJfs9BxexH2eQzLcO3T75EGBA==
---
entry: 46
seat: insurgent
do: commit t279=lashkar/mobilized with t303=lashkar
prev: KqBtJqg1xXKHPEdL6cNmOJty3KWVZDO3HGr7UQi0m08=
proofs: AAAAIPC2tailW+JbJdFzjcJgREszeXkqWF5SE6CXFHQJaa0A
sig: gUNqU13UTTTEtY7aeZV/os8JqVBdxnkWkqAg8UcyUv9gP94S4JlhR875sYMTJpg8lmbdt3wfShUEu2nuAr7RBA==
---
entry: 47
seat: insurgent
do: pass
prev: ZNnTrXpqiSChlJb7PYSa9DxnnaW6gVHkwxbU51edYWA=
sig: k/ZXlhi8LPY3gCgRR2u9Ebmvjkma7zrLhjdmZOoIwiXzhLx0uRHA9ENW7P2lTPGGWEg/mjph0/65Rmsg7/YzBA==
---
entry: 48
seat: insurgent
do: lose t279=lashkar
prev: SJpYKwvkGkZtq2WiZtyh3yCqg2l9917FY3PCvN+rUIQ=
cut: Zf270pOeGUeYPzWdx2LgFCq7MB8D0kWailfyhOaL+dc=
sig: zN4lR5Cy4wwx8Ky0Ps4JMTEYdfHat5PcD43ZPRbcFl0gXQjZmjyd/nQMNsBtREZFYdyuM2EejaZ3DcKEzrZjDA==
---
entry: 49
seat: insurgent
do: resupply discard t304=lashkar t305=defectors t307=lashkar t310=lashkar
prev: 4mPTZUdpqDSgeJRAM49p1HdJV7pc6Lm6PWVan+Uty4Y=
tokens: Cory2EoIPul24/Iv5sIVRDrwYYHWzcFIBlt9QroDXkEUWvTL8nMWPg6KDILp2UtBEAaItf0tIocb5o2un/saMpZqMWg40wbx4yw3i3hwIVcc+BJyNKw5hQNrRh02jwIPcH0mYbmYoP0Vm8s6zAGHBF2sCwyBSz71ZjG1egJYfEdwfYspzimJx1YRMh31noOTKqjWloqTYl67NkiKygxSbJRuMcjt+1NHfA2ZPrAC/KyQm3EdVnFlU8+nIAkbJ5RF
sealed: DKXypcMC5YUdQPs5tCr+/eh/EMiU6QfwGeCZN5+ikmMBsxRFX3yZmfP5pV+4H1Mcvct04ef4iyiA7S22mqtNmY6xaZxayGhNPa10zFZn
proofs: AAAAINrgopTEhzHeSKD4JF1GY6/ws0Eulx9B+8zpUXEWvbcAAAAAIC8RNJw90pK5LuraapJYgGEi/tAB/7G/4qVTcW2aP+gNAAAAICXMUKhRQ1sZbfX497xDTF7L4ISpcp4p2I7k9JFLMlMIAAAAIBQUy+ZMf1ud56VofvA7F3Hxp5qP1K05IYOz3g4aCK8MAAABgAm4USFNxYcV8QVfcVELJnOCrCGEQW70daSTh39/ahaAB9VrSlZ+YwfApgob7diomgCWB+YZscHBpp5HlyiDC14J2sgY02wJn4I/Cr/Vxq4G9EJAIaGAeyE9ZVbw66c1WwtZhRI9MlhchnKpDryoeDK09aZ9bkDkIVZMYOMXWTVKDpTaivJ/9V3dM/OapPt/KZRVBtmCHr5sdZ8/RsLJYe4LAr0S/fhhapBNQ3/wWJZjEXOroI2E3X8kQg/uEcGs0Az531PXvSuZtlL8YrWPxSSlWeTb5lTSrYom8SfLaj9qA4+kndcQTOyOKLoJ+1yItTHPH5oDEfwzOPp0j6qF7wMFrT91qmfamhNDNg25EQ3f9cJfClH4gmJcfDZDiQo38AF6rCSiTiC3gLlZccMHe91pE8mDb2dNCG5nl21GjeaECF7C/EWIFxIdxTPZRHIincx9L4qQJ8Zst6EJLMi5H7wCN0OOTaqKfnOSAm2uBxGCwmYcWtE7kPkzRM4YjIam1Q==
sig: wueh3UyQmr252+doKW7eKO3ZAH9UKKPxefynfxOQNlHhWLVk7/XthIND4A4A8XAc3NcOShSQQzP7YFN7uQiaCA==
---
entry: 50
seat: insurgent
do: buy t321 in tarinkot
prev: hFxVQU/qAFOAgXfvH1w0f+lfOdkKMXEs7koY4jm+jLw=
sig: +65PGeEDaDINzxB9lXzrSgfMgJUSxD1nzbfezEP+DKXquIsxTg3oQuHkztc6e3/tcbG+oUVEFxgPv+/nB+ESBQ==
---
entry: 51
seat: insurgent
do: buy t320 in kunduz
prev: eR2rFSfV1rOGI8pTJ4lF/Ht74kD08RzFqhz7xSaMHiQ=
sig: TUSgs9qp+Xn9Mlw1T+EybObWrQqfEMHNaeHY6HFcYU5BosXhziDans4GhJSWh9dHtBbv1w/lMR6rm4v2LhiaBQ==
---
entry: 52
seat: insurgent
do: buy t318 in gardez
prev: HbWE2a2QXEscIHkHLsmdrVx5wYaE8if4sBEpV4AFeJY=
sig: bAnwYw6AlzNl/oPbLlKitpgim/CDdg2cuHpiEys1pc/yHW5lwPWlgIXBdS+Ew7pMEQaEglF7OH0QFwjNrQwmAw==
---
entry: 53
seat: insurgent
do: end
prev: 5fQVYqWnVEU4DCpzKW/sMN4VWWxHwBgpKG5QP3zy7mc=
tokens: GvFQKNtbH9lnvObhZ4LgIDyByDQFYXoeUc9CU7XbCip+DDqTkiUSBLSVGRMgJ8fg1sROO/eK+M45Jj20NS1pUmoz5MoJXLKZ9qzJWhkxZYqqSVMvD4OYwimbGxqzcmcnBvlgsBe7VX6caf3DFKerPkiBei6AloV0sOBESEe5pxqoJc7DFXsSAivyx9Dv3vLM5mmssXU3GvWDIe5/LW8AN5jk9XgsEpGJR80n7cop8CVii6yqpXZAa0L/mKJw/R0IUDPFJTyCKm3JXtM+oCLloDIHlodRFkYOb4iksBEGlm4=
sealed: 4BMLiHLwUZfdh/X1if9iV4bV0g6LFSTl5SGSuVuJvLRljhI4pCCxdSN19R/+hhOl8+IJOH+84f+OyJzLEESqfRxI3EZVbFPZ7f8HxB47Dg==
proofs: AAABYAbY8d3lTISbc7XaD6f3G8sEFqvCbidRO2cQE9Z0gdHvAVEqe+fJQQZ2s0cqc6MUKRExh5r+spnGiqvulyeg688BUZsyXDOUIJ7Z/pQmkEFyzM9QqK5FmnzjTD5X049w4QnpRcvEt6TgliepjH0VU8YdnZ5PAfxbcs/A14z0vFYqBM2CghB9zQm65h9md2DxXEiG1Y44luPYQC8LNzuV7u8CZGbS7VbVV5qVmgwaTKmdGhJPBjJ5EAn2xaaRTm4YBQBj8VwBBZrU1/pGPFyKTMFILkF2SIfkQRJO/T4Qfd3fCYtes36i9mipZwTy2Dsiej9k0ke+QTxPtJSjYjv28GgMwPCikvvOn+/fMwMTWn57xoM8JPLd0EFhLXulPnSHDQgRSj6EmHaQwwKbmDsIMOKiODSlPVcKgpZQIUlXwAkTCCIyEoZlrEkFZVww4+wEz+/PuQxoMjxG4UzAWNwAE58AAADAAUo6q4LrqYHK5MMCiR1w+jyWW3LTieSRRQUQKnH+wsEBUziAjbpundfQCef0SHB6hLhxw6v6cajRDSun7zKYWwGC/uEBiust6YVW5dR85HFNuSpZruZT1z9ZzjyD+qyKDYVytjJ7SvFmP7lljEJqEYEwK6Hc7JsUIcB6ELKxs3IGgqjcvM/W/hjrvg7vU3vpNyRG2m8YDMw+OKmR0u7MDA8GMMqYfixQT1Q9zEuLXg1TCFd5hAwI4SxIBKQvXzynAAAAgAVZmzuzXrm+z6F20Xb0ec/Es812GyQ0AvpHoKQH82kDCgzF+CTdU3Gp6j7TQ2jpmk2oLrd+1Xhu0cHal6FXpA4INaiKPUnH3NLAHztzzpGytEx5cHJg2dfDK4v7uQ8Cfw0zvYgn7iQ2GprZdX/uXckk//Y3bRUE5UliWEXpHLjeAAAAgAZnYe6xX7UwQQj2aVO3EOXXezSP+e4XMehXzQlsbPoMCVgb7+NSTedXwk9luob1MSGRFW/if8sWStg46/4hzY8Ozda6wmQrpF5XlpU4+Rp3Ra42p+FAxl8FbVAxOorR+gN7wTttR5Pk6E/ZGWtS/jFFtuVZ8qDCDbRY4GCFPOw3
sig: PrhGocLKQsAUcs2nU1uFQ8u711HT+Lgox3XOupxqf/F54h2O/7uO1Pq2sJhGOKt065niwdj+WvqMvNexyH+BAg==
---
entry: 54
seat: soviet
do: deal
prev: bIPTqzXhooNXI1TsfvsK3hjv8WERNHZFauv52cwLG9A=
cut: Rb543kE0n2gTszAXbdsRrwLVG9uvvKBFq2/2kDebDPA=
tokens: 2umYCM0rGQ4yo8+2NRIO2eb0Kg/0QaWK3k5CTdUK1jPc0qSk+NvLPNOQcNHJPNFVS6F0BTqsHuCckFqVrkNxP6QGUA3Abr4+RVEosfC8Vl+MJ0J40oDrrTx7trJEBxkU1l9amGoxGoj1fPFeOETc/M3+37ALN0LSG1fmLQoh0ixChNJaRZogxL2fKVPHM8DTyPwoXlRzTamJAQBEcG9kINhJuj8yhS6XW352OAkzcJG4ag4+F0Vi3cJfNNZGHudx
sealed: rRJRGUMSyS5h2pdLuBDY3zE1ZD/Y1eykdV/2Ft+jGT3gwcBFpLd+BtTHn4vALFCBlI4hHhVuMSINUglJ4MYHJYxblmAAscYNZhVIeAqK
proofs: AAABgAXB9cJTSe8YL937vwHZlMmuJB4/NJWmMRzijGwXLRejAjHNeavIawctjQ9sKSY730oZqF3DRXX1yjKv8CePP90PCfcQxUKuuMXi77jLVA8DaGEDXtLPM5+BDLh5EgDfIQqlm3UTIhVC53xgrhQtLjGsq4pC9LHWLnwL0KEwhUDXD6debTK9HSQgvHJD4ByH6RB9RaWo73QbeYE+tDTXFnQIqhjzIcZdhCU+kugj67uNqynZgjLS8Ng12uvJN3zAtQOx0gxHJQ5DDNpmohW92HLhckkVUMkCx5rOFMikMImwCZYr2L+Y6zO5jfL8lHaZQTZEGYg4QJERMCfHvOb0QYoM5xbtqtKNnqa7maTRXDvJdyADvprIidLI7rQVLAwzYwr8WAwQhW+MfGbkR2zWlmerZjt4D3lSly55U1arjkF6BpBzvkXngrIeYd5HmXWR2Spr+nqYJOq55wuO3O+YvTwJVikhc6+DsoMBIv95utfYCgrl0mIJYvGt9SWV3bZBgw==
sig: jZNItOJ7gB96kGxgRmpJub3Hon4QlBjz7MxTELwlxGIXStf06CLNeSpS6X6UiEE59zlC0yv5TaDHpCRr8ItvDQ==
---
entry: 55
seat: soviet
do: play t333=afghanization
prev: ZVuDCBwNiX8d6sF2dtFmBtMd8c/VFXUh9dgvt6EeTmg=
proofs: AAAAIAxle4APv37ZLerhRZTQkeSJuf3C6riX1U5ufyTAW/4F
sig: R6+on8YKZFJWnc+p/yQ1R5gVHNuz3gR4skzO7R2FB1bgtIrwc3May/EAXsx1gl/7I8YXsWZvdb6JcoPekJbJDA==
---
entry: 56
seat: soviet
do: place t298=draf in kabul
prev: u89JcgyT0KsXGesl+2xhxZKKfxNo4t3IZGU2KZM79Zs=
proofs: AAAAIAwlbntpKNOObkOHlhz7/pzNz+LzG3RL9eSy0wZfcFQO
sig: 6GAz6ZauS6deJOfoCsigA95QdRCaJAW4gX//CAOsRiPaRCieLTPuYwTy+H0rzT0wWoIJTIbk7GDkhfj4xH2aBw==
---
entry: 57
seat: soviet
do: place t294=draf in kandahar
prev: oUnNcqJw1tpm1e2nitda/v5JTNUXoIY3xP62i/seds8=
proofs: AAAAICyD041cc3OFYS1N1qPOn5QjIiBkBu2rQnr5u4In4+UB
sig: S5Y6YMZPHtlrOe4szzxkLpy8/gB0an+/d7gKd68kTIrHiPmYgrwAmHja/BafBQ+Ym/fXiJ9kNLgUoJIhIKpCDg==
---
entry: 58
seat: soviet
do: place t300=draf in kabul
prev: qNqg5j8/NytRdcNHwmXK563D/doE9RYsdt4OPkIlYEg=
proofs: AAAAILreDwnqC4BrxkRBTIBoTByhFoGCk5dbf9XmKUEmcmwB
sig: 5bFGA90FQ9sJ4pulKuEq30Jo2c9LQRpbUuoFt0jjvJsIZh/zt6BweuKTBT3oDYGiOeiEE05YM6z22dvL0WyiAQ==
---
entry: 59
seat: insurgent
do: mix
prev: D/e1lUWfUJc8yfXhsqR3RnW4Br46rhWiYKIFkRauKDo=
tokens: QvLTOtCRfJcty7SLlmTIrF9zv/Sauli5YYw9+uIBXhlqaW76TWQKwLOjH2DTx4W8zxmgV/3kL8ZZ6AZhBMUVcabqsKN9Ndy28dMjVcvVYXKQDO6SYgEcDnC+62mxQ5V2bAcXx5XzI5R8s9V/Xo1QTOvRpWxZGk6rSgI5uHuBmlicRbZB7iwzv+WxlKI+85ovWvvkhSx8Vg6mJ0IrfSloeQ493XReQgHcW78Nj9iUqfIAZqylaDPeUDCibnJU1as0bmBX+d7/k9QVYY4EojblCws+WWSUtsFjHMQZqYHPSnPuqgfcAWMwfX7oYxRt4avfeUaZc1lLEQ6cdXwc1vXhMaIFJpD4mS0uFkFf9mcWRWe7SrjuOY2xilxLlx8KStkC
sealed: UhrRJMHjC+tG4qqLMgbM+SZzxUapu3xs2EwQTcL8VO9Hz5eVTaK2ViWpvEcVEb8vSWKIJWSupO4m3PLbnuJBjbkHmXA8pCD2zELxgvAzWwOh
proofs: AAACQAchfrKoo/17gtUbFFyLD2Db+FsbkXLdkbQEGUhhVXh5D0zVZCD5J1AJM92jLiwxgfhiW4ceB6Rk2BHMynKuHgAMR+b8xyf3x/9TNVnWEDDUaQmzEXapUfe2sYxMgsz/KgIakImH5xQTUhREu6l0YbfZ+DnVG1JcuOVN54GCiQAqD6E/jA3xXJNePZLvmqhWIv9Sget6Eu52i2x068FnveYEtrAeSYz50Tw6wgqe04rlf+ZF0Tja+9pVF3aSrVNedAQHwzWh5R8vfu9cCZXyp+10VgIOqi7TQpbFScmzN2VtCvRpyIaIm9KW2OMtW4ysinilRFyZrkM12wN3UukZ1+sOjsu7TiAqUxnJogySeRi6EzH/uFVxrib2I851CVLIhA0HvZqdm4J1jOzFDJxnFiCjL8+kpjQuNCDmW2xFdGcZCuXUWTv4L6im/QWdLJ+Si1CxOHvke7rizTtefT++HT0HNgT+V7LgPN/rLBP+Mc4K/wbyruPvG9mTSkRZ/fhz/gZB4hIz+fjClRmMimh1dY66sPNc3QKUSsvmV56riXEICUuEzKIWxzMw/fhirxZ6Oxb4mxiLDvrDRL4Cq0WwWkQEoO0hLR/HV4+ACsoNTveIh8NCFtvRUN6QzDxmg1t/ZQcEZAXfgCpWwjOa23gDTjOlI/i9C6qlKiHY5ei9XE5JB0rlqNGBCHLauAAp7EpQCDIRdPhL4ENvv6N3sKrgCUkD3w14TPtnU2YGM5Gu71R/RXZ8S9vBqseJA7W+E5XdfQ==
sig: 0AZSgeUcq/dSxLONkguunXG1rSzXYuZH5rljI0jIzQFxeUNFs4L7bDp12jbAV7odaPsRVhTbYJnUj+uwjNKYDg==
---
entry: 60
seat: insurgent
do: discard t340=shia
prev: UBBIPIy2PuezYSx7aGWiNPYK4Un2xjn/9x5xoNzaj5I=
proofs: AAAAIK5EtgzQTVpGfmQEXImRA/Tc37Y6wOJdQ339XHkkwiYI
sig: n9uFj5ffNfNzZjU5/vth846YQGtjVkDadS5BXCcz5zdQmseG6OhkZhUV1vqtbp+pj5EABcLTOtUoU7hnv+qmBA==
---
entry: 61
seat: insurgent
do: urgent
prev: ytqNNpo/wP8lqVzIHMSaDjGRI2ivuwQWJhLMtc3MiR4=
sig: lu+RtbT7DgBCdw5XrynVflwluuvipZteiIKmZ0vc7gY/nZQHqdumAhZUb1GFFI35kp1X5obBjzVcN4yD1XVCCQ==
---
entry: 62
seat: insurgent
do: move t328 along kunduz salang
prev: 1RKL36Ygr3XqSR5/Xv+26YMrPDSaRopcy/kGfeabzH4=
sig: HftCSbMVARNWGPl3sYKYS15JUWJU03mEfxJaN9uHAFPUMPUsiynzv/Lch1eOAaWAqGIgfnWMm9K1iF8dOOKODQ==
---
entry: 63
seat: insurgent
do: end
prev: f67kFXsGEUN2h9bIhRhpeTSrbBSXdBBf2Q8M2sJ+4rc=
sig: euQPtQCLKpmjp6xXyiChkv+eBPGj/r2ID6bM2rOLZjotmhVlGB3rPB3SEK9DIDK3xGZ4wdVh8oz1FQKkpuvYCQ==
---
entry: 64
seat: soviet
do: resupply discard t334=infantry t335=draf t336=infantry
prev: I4nCPh6RqnTFsIOUN2r2vTZdYS7LrhshrtkdPSq7yQo=
proofs: AAAAICnHsNqZaph7r2J2i4AjxBpMjnF4tacRZRDr0epcUJsGAAAAIH4RMkOaIRxFa1QoIQ8mlfSp60SRnfUamEsEzJBiPqQGAAAAIJ6jVmQ6WrRioRT+5DokilyO53OAAJXwnZievM84zeUM
sig: SuzJKzF05DhfoznZBHoRhMiiTMPNY7D3ieUNpM4n4PIzAfGansu82oZjplXeJEvzlHu64G+E7xY9ngxPb8hGCw==
---
entry: 65
seat: soviet
do: buy t292 in kandahar
prev: yJgNKo/KrY2UNYcXhbbaQq4DeLLDwzUH93M+MMXmuk4=
sig: 7r0E1kTi+m5/gxYz5+SCF94A9vwbwiOsi22kQ+ug1xDOKZ7Wsqds94fWaAVufw21IUCjaAs4p07XMZovGYigAQ==
---
entry: 66
seat: soviet
do: end
prev: prNsKlYcaZ/kkyHjwCd+yoXvo9OWs06LWvCCMr+/Mio=
tokens: vA29djiOHQnmL7OVoD2JK3qymdnwbLzvRQYQoZzPFiSonLYg4KSnskhZx8kJjo6RHXPBhpUQyEZW5x03R6gYZg==
sealed: J5IfQbhBN4d9JdHrkxrWE/9PkEL6uzM80woPMqkqJ9GmkbfjM6sWb57hCqqjW1iURy+VXZPPP+8aCvJSrjaiQXPgVFtPb72W4LA=
proofs: AAAAgAjQDXM76XmisIfXOvAVpO5+RE3SZkMD5Pe/IB2pb7MYCtiKJyEXAOmyic1TJacXxxMsUkoBD6G0dmfAM3FKQWAEude4uyhMbM+9bkg6/junquLX15Jg56ZtxCY6M+HsMgX54mw0miKjVo/FPuQ6thmKODryk9qNC2WAJdsLdato
sig: BaVqVMHKUg5BOnUqNmGGaUNLlt8HgrmTrRhOgQdNRETcdpMs5A3Lm2i00zudLa3woZtFeOJmrXk4Y2rf1CElBQ==
---
entry: 67
seat: insurgent
do: deal
prev: NrejmBAuu2hB/SdIDtfRhsP5wb7FnE35IPr+ncWoqMc=
cut: 5weLd8feNTyK+iohLH703tAh+e2jIDNeSc6wND6mVeQ=
sig: 4WUvIqxvx8LE/ZvG2bBNMqK83h891LLACu2iEvlhTRrCd12qDmx5lGfkqYpg3tLdrG82OnyB5+llGMpIUmmaBw==
---
entry: 68
seat: insurgent
do: resupply discard t341=sunni t342=sunni t343=shia t345=lashkar
prev: lNE8afmU+h6Pwr26dJvbx0O/IAsAdnH9eCH4dWW2Lbk=
proofs: AAAAICPG3Y0lnQ9qCFpAZl/g8AzOUtoOD1ZV2w+EYIRE+nMFAAAAIHu0kIPsBNNwC0BI9opkt8zvtt5qwFpCBSn3U8x+H4oIAAAAIMTE7Muxiz7k1j7B2Z2y1MuYBI0Nl74rt1osBgqaOqUKAAAAIDAD+hxBNG8fB8FRQlUyT9wjcGn2qG+F5BeHjCuK4TcH
sig: nbasmV2jyZKUuE4t8mH883vveINrY3KrW21HMrEhuQhLjCGTDrD+FlWfJKNk8Rg6Ubw+BKyCmi4W33UHf04kCg==
---
entry: 69
seat: insurgent
do: buy t319 in bamyan
prev: bJSy3H5WvA9tTf7+9P2QVHBQS+YxjtILsqY8jh4CBrE=
sig: 2OCXNV5l8nXunf6p+xCYmz/bjP/v/GC9DNnZs3iZ3HZduzSdX55qOGI5YUMfYkQO23WAK0Uyek1ljb0u1TUeBg==
---
entry: 70
seat: insurgent
do: buy t322 in kunduz
prev: fpcxt+dVzJdF8oXvlm9OWJ/Apr6VHUeSlMZuiE2LDec=
sig: YjSruvATbQVOacnN1WmM/hzBLnOlJz/4/bEVVYUNf6mxJB9kmT9VLtMmtYhx2AnE1M6Bl/+bO7v+eoyIYVhYBg==
---
entry: 71
seat: insurgent
do: end
prev: qysSfgICY2Lm+FHe6Fi+ZPNklHyK4tuTJ03gNBCPuwc=
tokens: gConRd/Dkego1YYI4RBupVPHLrAATOu/t2bYczfpfXeYw32A9Iwj0zBL+JdNwQtn0P3a7UA20d8ujq/KGfvGIHr7vP/31i+KhQBH6bt0GYltu314lWd18vFNJ4NHrpYu7DNIW84+zNA9BgtxjUZfAjw/f7sut2JnBzF/cWaoCyQ=
sealed: xvo0V6uShknfIw6/YyEIC2x1MBvgFQTD2KIHraCK6zWaQ8iOzj/E0nfmaVOfhbyNIgeMsQvnU9y+7s7SQ0sldw1MRC1pOkzWzbNY8w==
proofs: AAAAwAi85FXXPMkIVDQZtTRmJnkMmyRbH5q0Sfu2FlYEXHUOBjogjBwEVBTZNlZOeQ5Qu337hdCWVGP3k24pKAH+J1YF2rrg9qwLCvSEgdfyu6gWE7HjDDGuu5u1WQeZlkrITwo+IYuHUmx98hWzp/TqmmwxXkt1KMuCD+JCubWfVK6DCn08H9W3kdSsMvRTtwVAGvZwhPf37OLD3x+SOAqPBeQFRC1Hw9yPbXLEL3Lv5kKYBJtJLu07jtxbD6dKPkTGAAAAAIAM0c+MhBwckSW+aWYhHxkPYyZxiIC5qdebztCGRYA+ygpEz4muUrnpj7dzcLbK8HR3eTuErkwI39uMdhO1bMTdCDyGMrxatXZ9yKKua34sjqAv+3OnmPW8Vvp8me7SU/oP/KnNRHRggR9gBLywY0iutY1Pyvwokju0EJnqtbXl0gAAAIAMzEvu8GFb2hPnMhwSzPgSM1bfhMuCz1SgZd5bega14w2RLJNNS8E0kq5Ahi7FD8M4ZpM2aHPRQjaFC8RKs92QDnoOsJCuVkV8kJYQzMrg6Ytqz+c2JDz6GFJL6R7/drcN0pKy0TaLNRbUiILOkmqMJs0nXi64vi40Lhew9eCSVw==
sig: 41kkUfXrkW5rwlaBz6JTJbGROwdE+geX87E1jiaJkpHhSrUpmuMCZezhkh/u17YAcWjaE5eJTLD/ZD/bc+odCg==
---
entry: 72
seat: soviet
do: deal
prev: u+AE3ZHoywKIbGs/HEIyr+OeSFGUScONcDIDGWHEF6A=
cut: lM7OB5WbifyhtCe55NccfHNeXOIldZ3UrBv9oVta1mA=
tokens: +lkzHf3km+2niSc4v5IN1/2cmt4bAD/FiZYuBqR440pEKmFSEgAMf1R/qZ6szNKOkgYZUOsPEjRWFbsNBWMaY9KL4tBfPcct7zAa0MzS2IR8CoD++TbwTiFB6BUNFNdRUpJX26sL0+a4CCERp5sPL3DQAGPcRSuwl8ORpm4iNHJwycR4zWFmQQ3xGJx4ptYhsH/XMRS+waA6YwVSDuo4ZaLghdpteY6zntwDgpgv4Sii4/lMQ17SkJc2uaLuIsxVRLho6aSXo/MVgjl0fIkaw+OSrOMN5baUtX7T+M+TNRU=
sealed: bD0wNgzYBPZNIcEUgCdmFgbKv0zPOHQSpUAk1P4vNWgugicQBV6G1s+46AXK2m6qwyRmFcRSl+neSygNczdIOXe4Bxz3g2x2Pzz+EeFr8Q==
proofs: AAABwAgn52DyP0VsyDbvD+/6qtkbc35XlU2zN/vtRCZAk1yuD+GuQsZW+DGabOplFXtLAoQZBrwj2f9l9CUreI2oVUgED8eDZ7+rLsOQ8x6AbtCjC0I8Cz9GYmjIrsX9NFDIIAq9VqknN0dz2HH4timjX+3UmRvDRQaRjb6Vj8+yfwvBB/eIJ2I8jN//ZinZy97K30lxezUZqG3oeVmEBD3TAnoIc4dDpadCaiKwqbflVx1+MjIJewp9+/3Y8agmO1StYQcDk1d+wDiiuKp1mH19rGqQ7voAjJ8aTvOadoWTKpSmDOGHKhPyzN1tasnizDqT5cMB2zQVAGx9fhajt5sTFGgAgKH96D7swvna8IGSNFCkgVuwSp7yc/gadRWOeoZbowagB059CLNVClvgiNvBMIJdK1/gGBAmwvMBLgnCsKbIBdf7HsT2Yy4JrBOUga9DvFSGjBlg6HQqwIJt+UqlmKMDYRAhqN4oWMhwENoEG1ic/MiwdBQbMc9GJspdIXRD8w4TFLp7JfBKqCfXyx8IiiC6Aa76ET+Yu1k38rVTOpShDchXUpCs9P1fZzkUlQv2USsIIuTlEOd8UUC9HBY6k50=
sig: aI/g6iEQCsUXGi9j6Atvn9ZKzp7l5ivnpZrlsvg7vUbHDNMLHEge/D4o0WMvxTA7QW2j6zfDsnYVg5d8M53NCQ==
---
entry: 73
seat: soviet
do: discard t356=draf
prev: EFAyOmhYaw3QOEaMoh7oYIbXZWDhOrGvTpPOWYo1wQE=
proofs: AAAAIEXVKpo5pRF1Oi0wjF8AXnNEL6zYS+ek/aGsRCa0RugF
sig: 5kooQgc/fXmC2o7ThwzLyZFPknNPp8K7i7nCCfSAFdCSJDvwyXHGZ4Ksv5zl20F0ibjMrsgvtSpdd9vuRvCEDg==
---
entry: 74
seat: soviet
do: urgent
prev: uGDygnR1A/mELwPR4gTVeLDGDz4pqJNEz3gDnHv3AUU=
sig: thmhDl6Y9aAzqKzbMEct+qitXi/gzCkwqz46/YLhNNfcjIUh1Ln3Ct/xAcbp4kLem8fxXwom3PJDqlP6iO87DA==
---
entry: 75
seat: soviet
do: move t350 along kandahar qalat muqur ghazni
prev: u3QPaC2tkBlN44UVIZBR3TNZOUnUX3lrPBnCKccbkAI=
sig: 2+K+koIKZjTJkhD0muNP2snDqvdIr8FEWNCbSvJxWT97u8vCz1gtWiEsLEfi1j44JcIDUTBCXsfVF/3GaKjUAw==
---
entry: 76
seat: soviet
do: end
prev: RC4BJEt7zKp7JAhgHCJ6zpAHSsz2SwTrJC973aWHI/8=
sig: 62NZMQWo++kIq1iZfEQmQ3WqL5Kh2PoEEDrLdrssMZ95SJ+0NfecW32LjSV9fCkutqxELcYT59q8Z9hYm6YVCA==
---
entry: 77
seat: soviet
do: remove
prev: hKqFc1JI8nXJd/XO6bNZNZH2bog1Y/ZdRL10k/r8rLA=
proofs: AAAAQAjub4kLvuua6ZP23ZFyCenOL2AkCHuH/Ib0Kwx6iT6cDGt9A8evVGjbjwGiy2TUCviAI4l/8xKs5ruD7ePcKyo=
sig: qXTrNlnGoIH2k5BL/uWsviHtENzDTF/g7F+4vIbxy2CqP8qZDpzIKWDhDJwPcFfe/e/GcTi/28H/IiL0PZ3gBA==
---
entry: 78
seat: soviet
do: commit t350=draf/mobilized with t360=draf
prev: 9P+TqYfrIQwkpSzNWhWBSYQa3o6SFZncP3gAd2Bf2X4=
proofs: AAAAIK7Tnb8tG8ezaajOa/+XLoMqLU8wr9TMQY4fU6dqbL0E
sig: VQc+ldywPmZL3I6BchmK5CAgl9UJ/ZUqV3mlgGBT8ii0v2vx4iXJmg76oVsDwDZE+DwQisL2qKW8cPM7pyjJCw==
---
entry: 79
seat: insurgent
do: mix
prev: mcS1LQcbaWJnMSzyvlpcrF2d2dvrkNsIcn5OwDJYfoM=
tokens: ytpxbeTTGiCHrwAKQJfDOOGIs2wtSuTowUt8fVBUHF0eehCeB0MUTlooCxA5AtXUxVatPB4yOtKwx92PFfMfGZZmJuCyUflWuImAFZqErz6/yNWwRNquc+5hRm/RIoAg/EpY1DqMk6dG+L2PAwepbc4ddkzN1OUaykQ7E04mwV1+ESO7XFfospfPFFKxUVdJML2MI7oVC/1CTAZU3hdde7ofPf1Qc/vDbH6VJAW9ayJgjxOuEs7/0zE3NXQkIZMKSHKLWntVsNaBlqx4krLZJehhvWjLb5YPEsdXfC0DrGyoMElhZLWLd3hN5i8SwVQ3NBfsoiy2oyXaFIzy/Tz3dEon3kGIVmrEuRGEIepqHgYcVKQO4BwrCV2ka7U+jdAo
sealed: ULFqvv9AOA5jnf87USJCSbwk1ddzGOe4EvNAoiMABfO1hCWsVP2JekuA9+dt7yWPjqyCFjthGDK8R1pM63B6saioTmUFndZ9X5LhJ8E4fnd0
proofs: AAACQAiboZHrAaVhVTfKOkbHgYc7V54fOvBo9p/LjkRbn/8pBoAiTrFs44m91HBthSKitrM98JamIqgcmXZXkxTXatYH6RuGpZB5u8e1vZKIlQfT+XLOAAx9wXmS4zJN536KDgJH179zz+tua/oD90Sll1CxN9Q0et8gL4ZGjCyaOQFrCzIK0IPhYQPvE+IN4nurivmPdFZN0ROS9Zbw/oKxURoLdYdUHuP0p+3gay2I9P9LMAZqlq4Ltx5/a2WntHQCJQ2Z+xxu0N+qOLugd9KZ8jRobtGm4PgyccEEgOx0IbhQB45ywFGtmmosTisC9pF7+77gF3OAGIo++uB73z1azroFtQU18udNi3Dd+ai5nUv+IlBc+xyPCP2Vu0aGLRb3nAwDnDqg7hTDb7amTQcBUUHl/1n+BIjWGaoCniEZMIkvBiBA9oleQWAqpZoDH43bknaCteIqAXbzccEkAA6TR9cHhQssVa04+Y883uudJLeSROvjqnYS6RawFaHndfFQTgx6NnZNC1HLLnEQ2F6hPaVZD0ViBC+3vjothTvB3M/eBCvUAa8F1Mtux5xmOG2vHkxEcK+xnkN3KBvIHDmhNaUGzvP5MKg78QzTre84e4mPtnMXo18akSgnUcZZUnXUlwxd992iOpEenERajn8pBDqxjTuycQ101Wddud3Cb7PuC1KgliiGKUEhcrIoQXgAjNEDIvCvCy1IvFC/XOI//hML+LOO+Jhl06tEN46Sl2+XpU3Hj36AciieTWb30Rvqsw==
sig: MxUntkQ3nCDU9d9CqGx1inO7QwJd14rBv/X583ES8Y7DtKRpeeVRCUuyDRYxrfpn+y1x2IFJOMIdmkojZ4VwDQ==
---
entry: 80
seat: insurgent
do: discard t369=shia
prev: B1VUx3ctHBAIPTCWeAvUQViLO5eAQEoLb/sJFVmljt8=
proofs: AAAAIFzOlUDQgcmyqsEMdPmBc3CCH7ppwhHMVD0aA97EcqsA
sig: c662oBKUqFgWBib2ovjQBf+33uJFrQiloeiER0fcN0HRf2YLo21usRr56QfHte8u1pcPXUevOnnSjWR3UNqMAA==
---
entry: 81
seat: insurgent
do: remove
prev: QuiUWScRKS8zeaOz9WHdOrFlvVxr73jPjBtB+qlzip4=
proofs: AAAAQASZftRSnHERi60tmlWzOizXMIlrUdAUjVZZbY9Km28UAOPRz/RxQmpkMEooIWGfxNrFUDlyH30wuaNTyuFbC1I=
sig: /0k+TFovGjUEjqGmGv/NJa6ScrMJZVGxVm9AuxxxibC6bqF21ZXLD0q39U2akiyQne06IzWHYl9RIH8LNao9Bg==
---
entry: 82
seat: insurgent
do: commit t273=lashkar/mobilized with t362=lashkar
prev: R6okVb4k6/4eril6L9b0mOd/aIr2kWbxSDEol12MK9Y=
proofs: AAAAIGNYfFV+Nrl9+2iWQoJQZVKQzW3JcXPo5GED+5zu134C
sig: 50BUxff9hQpwzu4fy2ELHgq1tAWFJ2h4+SmlVdODPdmFiRCTFrARaOEKgHpBACJST32OWoTev8qEwdMSxLXyDw==
---
entry: 83
seat: insurgent
do: pass
prev: sr0loRKInwf6MSIRPfLD5tJ6M3iu1uy+KVKeAYT4C3I=
sig: JOmuGPP80g9QhjHr0eMbf+qA9JhoaJHRa0LFr+39Ft/vqazN5PU9mhnjVQlQKKcBhu4dmrt6nxxjVPe60FVeDg==
---
entry: 84
seat: insurgent
do: lose t273=lashkar
prev: Adyu5E8hZyUsjKjHWPrfEDH8B5Wg4x85Syw4xdgo/ys=
cut: OJRKySyE/E20l1FplrKZRXPtoLVOyFuWbQhmNR6Eo/0=
sig: u6tgStiN+HzeObrQUw0+uWBFyKF1Q4LaN+kRJarFmJeviU3tS7OZdBcU/I5Bq81R1XFyozaioBvtl9EBBqNKAQ==
---
entry: 85
seat: insurgent
do: urgent
prev: BUwGyPBG2Du+uIJwDxCAgxPegp4/ZUZumTiJgCbrgCY=
sig: lmd3WenFPMlrueAMCN3wgJNfznh82+qW3/rnQvwYeYv85AyNAHA4PTuLV2ycP0Sluzx5l8ambZ8V/Z00uyOxDg==
---
entry: 86
seat: insurgent
do: move t330 along tarinkot muqur
prev: lMyBg6e5NOIBzFhKImOuXJZQKQ83HIqX7t/JiEJKH3Q=
sig: ddXML4ZMN4dpoi624Vb0IODu8riQcGSKfUoNUROxlUmWUMpPNe8QNkLuQGxNUZ0F6OSrq3QDUEHmRwMIqez5DA==
---
entry: 87
seat: insurgent
do: end
prev: i9qn2SDnW/jt8CVmL6enOESLlBy//ijr1UQBkfWT7tM=
sig: vljJ7jLMlHHNinlBtwIwhzs38e+eVoVt26Mi+ojfTc0FDuhEMgGyPdPVcAXYgVjCbAzX9sKCB9GZSuMjzUO/Dg==
---
entry: 88
seat: soviet
do: deal
prev: 4bhnPNB5z/JAnweg6xjQoEDunQoIOZAZObef2wwTjTk=
cut: QRfU9ncUcOTnumOaPHq2DTR8/lOVueuqIahqCQO/XnA=
tokens: SL6JLq0tcqTVfS6B0RFrbcSZ/kBZr2bkVR7XQ9AUcAH+/G22XmgoqM/ijINhZgowjzLGalGbJupV2LFltpu2CiqO0NoBeyKY5BB7cians410Tocgd7XAZUTLWoFaSoho3PBmufU6sNl4BkiUzzXtlgv3oB5JVYmOtqjscFCVqFNmGAJyPQz6PkT38Mndob0oB6HcOv02ecJ3l/BhTxqbepSzrifhFX6x0yOyUnNTgQQj+ITvCo0S9X7uZ4p40vMP
sealed: dL7hd1+jyI1fa60dYiTsLSqXMB9sl6+dRWMET6H0hzhfUgq/1q+MerH00wmO7ttDo1lFkiX+B4SrCDSN/RbMkJS+kIL+uzcm6KHgbMkk
proofs: AAABgAWRHrlmMLr0yCUx1+UGD5V6AQ3TJuZPHW1nEpEE2eNBDi0a9RGLjuiEaDC5alojdAWIGFPFsnh0p0ryqgVrTHcE/MJ8Veg2s2qEf7KKX9WOyGbQHJhn933ghZilNghDZwJwzLeFfAzSS8z2QFKliST34UPd2f9RcO8uG7+vWA7yANmdhNPvHW86D8q0FXnwuUDi4F5hPnlHy8ljDiNkX1wBpOHMWYxtX++WK//yUtNwhTgagCAsAc94tQPb/tNhkgEzWWQm81x9q19/bRLsfVqIBKtcTCnQMhiA2PYvAQX4BJsRZ39rvV79B+YA2/7OjoeShoPQvj+3EswZEGrlpFcG/g4MWRDHLd46amig8rvCc8/Qry0D8VUuMJrHlYf+AQNonOXza0zgECV4p6vZLSe0DkyB/Iby/UeHAsBuWfcrD2k4dnX+nkOo6NLZA6EZlIfJ8QTm1s3iCOa1Td3hnoUFOdM0HP/JnPcar9v/SSGqIch9GdYwl8AQxke9jbwDdA==
sig: Bs7AvVhH68Eb9sDHji266r3Gzsag4N9nRu17KkCpFrTb5X5rzg7H6RrKLx9mHPTqdXei/kQ55TS0I54c5OM+CA==
---
entry: 89
seat: soviet
do: resupply discard t372=armor t373=infantry t374=draf
prev: aW+CHLlmA5XWS34pTSdlxy132Ph+yaCe0CTNBROlGH4=
proofs: AAAAIEpHuUGKWT3Us8NMZ414C1W+5cYhZcZhQL0oTU6/3XsHAAAAIGLc/eMpbgTwVL3nVwd9PjRZHeq0F/tm2v0ZhCvm9+sJAAAAIGNKlkwBjpMhgwv0i1AezOF/SyYXC8NHMhzDoDhT3UAI
sig: 4J71gYKRTrBUk37dd2QGEAqWKdpjNc3JTTzRp23SZdoAk7gj1vJ2IxXzJRD/nC8i1PaWVw0u9RhUMrrF3qfoDQ==
---
entry: 90
seat: soviet
do: buy t299 in herat
prev: Lsap6wbfVC1YDa5g/jTkBr+9qxqouWVAa8aj/1MaIJs=
sig: WTwNxbE1ZP+bfPmUKwbbp6NUZ8BkOPWXdXAiCbdA3HDVjKyxme/0e2OK846mP9a3ubER09Pw6NTnZBNk45q+CQ==
---
entry: 91
seat: soviet
do: end
prev: 4dHAlrre3vUwq8qaKP2uxj6+pFGk4JuV6cqlSlpHO4g=
tokens: mLhtd7SNmREPMF6/vGtjBF6WsCvlmPwAqCw8Fvurag1+vFthuvQ2Ex3Eus3snD6dQx1cDv1vGG3lGeeAxgg4XP72o6OQvX9APMkLhtBCk4v2MmLatrHCn4+ILeoHbblb
sealed: hYro9oqVDSXrOqi5QYaJpZwX5zNfuyr7PwZkvAJAjlkfwHFdFOvgAp09IxyVZaWA1ghIay93ZxxalqE8MN6OuzZ/zkFYhpfF4foy
proofs: AAAAwAOQAp8sYJTW07TieBLXQdlQccZiYCtoY+SOzbo6ZBm/DseVl9wVKmEi/IVbvtj5z3EEauozmXhh9RgoqNJuiOEOT2jkFhi5ktbAvbR3lE8e50iGkaYOs8l37CMA1Y8RdwuHt21O8JXpKIkJdNxVRJNvlovpnSbgZOMnJ3LvZYVrCqDP+nxVxcDgaVUOeovi0WTDjT36XGVv+BduANtrstoJZxge8nyADC9woNgdKKUFGWoEit/QJ/Z373JldGGtvg==
sig: /9ArISgKIzGmBaaPkuGJLXgmDyN3XJh+I/qXnDPevtO217cGjOCb5oeOVPzmqnH6i2xDnxt3EYwfzz4YmZCoBg==
---
entry: 92
seat: insurgent
do: deal
prev: zf5JQM73K5FjDsPSa3IT/TGypohpk/cv8UWVzyH0pTo=
cut: KHc77Cw7UQiaNgff22ReqKQXlrJqJ36pSYXBqgzeoZg=
tokens: AMKnh5QjF1lp/XOI75tBl19J2ZAC1EOdHqfElSJ+az/CwiurVtwgSoNVqCzEVSSpk6UW3XuyxaVbssJWBk3YC7SeM2aXWpvsVhbN+fDUV39Sve7afC3uiQLzccjUBugIYn7VJTmBskGyHYYKr9YTJrM7nF99Tc1z6hFQ0HY3lCGwjQzSbywwDGM3T6Tn831tswMmeg0Qmtzkq76tMZEnL+yYUYZZGF3GfwejA+VsqIQBUD2mULCpOH2D4YfxJGF9opXPYeqEfWDSEjhV8R/VJVhFWNU6oJRQrvDTLHEAnSbkR3szDpjqSZAgBdYH0b0N0mAyE29rhSplFks3rfLsIRSpwwiyl4rHr/gZsenPj2ZI02EOOKlg6JCEBKiU3OEr
sealed: My+r5ZG0yKr42zGL7ERT71SbqhwnB8IWumyYG6sXOatMHjN2/KpRzSAf1GuJaXMFEgLBbG/1dI8xgj3OGtbRVCYMcGa752XD5yhby2tiXRjQ
proofs: AAACQASFWRb3Mljr1IrZObk9L86LixbQQxxo4SCb9VjfXl+TDoI/aSUJucAmwm+4xQZk+ghkRnFsc7B/PmMVkiGy3SIEEUqD/mh8ZSfyJVyVhdkAQ39YANeVTnBSqIN0mPMlBgNHK66mMPme0IGNFYhAZS20/FAZcjvYveB7FsdxghiQC7l1NKbAANsgPpab6wV2yJVE00wTRsDD05NrcB3PSzYP/ng4AUjbM/1nW9w4S8djVjXcRu/0GDFcnwnAuBqAqQau1Kp3/IeKSw4mpPXrxpr/0CLEyWtdEessM0OqEZy3DfSduGQgoZ/2FNP8GbjjbSUsc9pbu2mYsPQAEY7NPsAGZKKIJPB0rr934cfGhFe1WKWAUq8M3Q6MKeSlEO9ANw4vHHZ61MP64OlZ45lnfFU0Us74Ox2kDGiYDcIjshJfAyP1WbaxPYqHrWuiAWLml6IBNye/MlsyviVTnvDCbaMIo6IFqOr0T3TuXHYwgE8JJQLwI5eSIbkw5sKQJJ3KZAAcXsQUcYn4u0vraJ6xyoeyWzH83O4KmfUcxgsxLV5QBWOCBTzA6XsqMbp/zSoLB+NwFXRZIqtYmWixGZM9BwsPdtWpM0bTYPbDzeeF+iuNXQ7s6hMcVzaSXJ5auov7uw59K/2bEE52tP9AsoAMVqTkf83gTyvA6+tWWhTwihgTDs0eQdmk/Cbpg1iUzQTnw3DJ4wXR5Y/tHOEpJ3OGL/MOAhfXeB/d+6nz9X6ovM+Gkd0QApzfoOfFSRX2W58CeQ==
sig: 0ovMePimj3y4aI7hOxdtcholv/rw2Bt1cdNCS8FaGHOr59uhh41Dchh9Xt6tcWLO3uGnRAhsnrHVbgRblFM9AQ==
---
entry: 93
seat: insurgent
do: resupply discard t380=lashkar t381=sunni t382=sunni t383=lashkar t388=sunni
prev: SW5/rkTZOnpjHeQXq7u2cwgse0/O1N2W7R2tl97KChk=
tokens: 2mtTXbaKgheHvUGF58WiqGq8e+5I+zGMSHn6iGjIjSjeSA7vWk5sbcDIM7/jfrqMwFpu9VJRissL6/wwA81PGZ6qZGAo9uMqZYwVzf6qGfrbn8P4Muj3aq8jV9NiMGxmCIeLrOxh+bxDYd3tXblsGAxSRHy1I25ssA8k8BXfFFUMpHdYH67nJJav6beR3Q8Bze66cSVCmSD6kKXeJodkasBybyoxyOUGv0lqzZHMz2iQ8UunlRiGjX/w41cv2mdPasIbmbBAQRqz0V6W7NdFxU37r9ajSt+aKLnNprYWry+4yxIp3U/T2Utx7LGB2+4axNXkPHF+QvgLQUFF0zUuPKC1TS8ZHqtQb64NpogK+mgm+YKfj8bww1Intg1uKd1+Fisn4cc58KvuGrRCZjNrUZmfMpG/LoX3YWiyH4BVVUSMEtWYt/iMCJExzMoACjRR3ocl7T8VzhgujGbOaqs5SA==
sealed: wsawJ4/SJlb/SykIUCtEBxJbBpDtL0inSziQqlTC6BvzoX7Ehp2X639hqOjBl/Ydf7J2HfkfzZYAQMWAH2CeO2SnOK5QP+BxCsBJfnABTdBHAhY=
proofs: AAAAINf865u//eFYo5/o4u9ryDwXobU6j7oOt/fT2WHtCTgOAAAAIN+laHUhCL+43I4LbekW9OIKgsNxQLHqT4BQWyuCyBgFAAAAIB122fZby+oiMr8AJ9iDDYIHeEZZdd1X6w9GtzCFEwcJAAAAIOfZfMeGJ2ThWL6pPEaqUlL69Dxz6jWk4NspUK0TVDcEAAAAIJIITvdtwYnE0ojIS8o8XkplzbRqpdJR8e1ertx0AEwBAAACQApXLuwHnTwUInBfCjfM+e++iwibRPfLJzOU+69ZUMahBwn9nm/D8xmb6FCQ+/yqdW0knPFYLSee767QoeAgX/QATv9Dl0Hli+fzpIrzXAkulnzRsdfIys9AXZ0eKcUgrghtyY+djckdQxSwLrKr/gt6oRx+3vgTxQ6fiGWPcY25CBLVeYqNam33lKL7Fu/kpBCpw8V9yrb3MY8IokxJ4DEI/zhSIaHxcjvEge4JK/OWyfbZbu2BBPZckEg9dOWvYwvTttNyQwSb2qn9HG7CuRH+488uwuPtDj5jClL1LqpBDE6WjthfLCWWlnVgbXdMp1yjLKjFxUZE1qVszz5Z1LQOLcys3j3Dq+9GW2BCUXUTUjwSdfjtdo3ISz2CpgbLuwjXnHyHI07EZArcsL1JeB2FE6MUtfSBWqAq6YPx/R9mCYcJoSKRDcZWweXwvijAD6UfxXL15aB7xqcck87lTu4O7ktT1xfYTJE1prJEMcxcKbaI7y8gkINCTeYFQcj5fQKYvfLdQqFNEzwDJjk9oVzh8/uCmsb/+mzTbyqorpPkDxvtryOU59Aj7Md8Ao8q2MQH5WUTnvq28d5rAY18f/gCXwJfZelYXMJJcGBN35DO81ran9yLBRQSOt8oGB6L3gsn3LQZb3VzlMblR9cBH5aaSf1TOaJpRqwBLdU4azYcD9rt/53ve3T6lwUWQ1HNPDP6C/ww7j8F307GYOO4tR8Ds2Y+KFYtzMsQLjX75lYIH57f78WJyPOKEl2PdQmEbwAAAIABrnxkQaiYsS9Ox2J08lX9UX/xt2ZMkKrKHkIKMyMtPwC61qyhmvsDu85e888k+dDGt+VD4VMumuuBx8cKbtY7C4VCu8yx1vO2wI8qJd+6c7U6RyEYp7CuUN0UH+XRoYEIBku3q+pNtTfmmlp4xiUFTd4e/LVpsMPvo1Fr0RqvNg==
sig: uY9LWiM3Gf+aCxz6PtxuqdW9194jCjuiJfXLCPUD4P/XUhddf9zXYcIV93kFDKiuYL+x7ZqOx4+zkrq8jOFmDw==
---
entry: 94
seat: insurgent
do: recruit in gardez
prev: Yok0hEG459GPDceUgda5wg6AA8lMFlFzGzkf+dgd52w=
tokens: /ndIlCrzzJlIBGbdWgwQoogEdWO7ESP7SBzcOOJROyYmo3JApjQ9IUjLNqWEeNl4rIDfangBR6RlZZlq9WJJLvg4K+lXeTF49uavSocGxRMJwXZ3eYtwf2K2lUcvC80hOGHODu8pQmhR/N1WoVDgrl851vUvygqb8pbonoGs/3uG+4YL54rB6u5JWWxEErpMR1AP1vY/hHZPIfrye02uEWLUst4+xgDb6DVbDvm2zC0UMlEupiAhea3KLwvD8tEoQtEKEb9LBeVSjG8TPr9QwzEJRIKajH8DXN4kxfi3Ijjud/VMB1T5Po8ZISmug1qXjS03x9WI+Q9V1FYBd52AXtAz+DeJ6H3AHTdIJY6hMYkjY3ljtsTjJcaHSv/WkIhYFoXzUh451iQFhbdldrExcTyDUN42v7QTwUVvfhZIamN6E0hztRr5Hatj25atnAboZHqMZhlX8z5XA/NWbZzUaw==
sealed: HYL7zvHklvX6XnxCxoYlrYHddk8jAjnf22HmRARBYH1TI1xdDcvkh/AqI4TE2OsdSXf0e82R50a8GAeZQETaUZDXrSQbEtneSPWRJXEe7mXzgDo=
proofs: AAACwA1gW0cASIGaO+8vIDqHmkad9if3TU93oZbV8V1MSm+fBpVoTmmXQW+dVhu36NDh4Bt7ltxXsG/PZkcWNgWtenEM4Znzda8pZ5ZU2EhgECQAbzslN3Kd+5KEuXhGoRo+Fg5Zg74o1+5isqBZi1m3H7NmqH3n/d+aJgfSPPLh20NcAPJNO3aSw3DQKMsH6qxElaDtjJ6a+GdqTy82srVrmHcJMddSn+M1JY/wVlNHhPfPA9EK72pyUjcTISca7TwSbQ8MtD+3eLbWBD2UXctPRePosEZAGLkRIS/oU4OwddrjDbLwCUwScSZseKYbjHgeyYaGZoyoEMDmDDPf2Q1cN0MMWH17uRk61WWp7J2w9ywRY7XMqUYBeZwYKB7L7IqCIgu50aK+88DLsIpbiyDCQ0eoErZ9vmpnZbyUkA2UI1l6BMGpfEWV65mVHLg4hgeKkfr/ez/G6lMjqPVk42GNTPoAQ/dCpAYABGsPFjuslSeu1OLR8eR/Yhagziql5Dmk6wNbfkmdtFovADHXG+jxUIDqOrGkZeOTjP4rpGdH3MLmAGNjuvYKIvaeZfnhvwGQAN6dISm0HIITd0Szq6sOQaoJKYrC8ylUThjH6x76R+t6WRUN05j9cjO38aIkyDvwKwRuRSKQGKSQvJC80CoxJ8t/GNWEwUUZTqe21jU0wfvHA3XdOyYhUmP76G0EO2OVKQjGdtbHr+hTWvJC/VDtZhoMwS15RBr3UYlKaxcY6QXVqIPBURb3mLmaCXcLabZuDgVWYOHIZSDbLv8agz4d/3LQnG35Q6IIE6jILi4EKi1LBaeUmi08jqVgJ7YJ+u8R6h0R1Us3B5lxEfCSG5CH9pwPh/NcF61OvpCbpDCeqcIYc+l4thorfZPtSC/VxPyb5waYxoFJENjib49BL5gxgdG6uuo83sy9GSHACgB86lyQ
sig: DzpHHqQs/tBgwrxQkP92mnKYl2fBwNmpmTe2Ej++CU/ImPxuZtO42Q9+qowjXW8vbh3xkcmpjSkza9ebfRRTCw==
---
entry: 95
seat: soviet
do: deal
prev: z07QD7tsbiuZfQfvM/7qr1PpMAXNiA2WVK+4qSQCJXA=
cut: 1BqUTDmqp7rK61w7a++e5+7vOWhlco+pF15U3h+ihU0=
tokens: 2ooz1sfSCWji7FJ5HhF+nHiw3QaKGXw2Zhf8ckXMJj6AklVWo0TEDSQoBjgSHQYweSXSjfWO0xt4q1bVDC7ncwRDcHD/DnsDHs2wZJJ1akkCOqTFc2UeaGrKYn0gccMpLBtAk6DWN5c49hqTC9fN7UNQY5kIjs4rHZz73s08eGGK1UHE0pEvQbuh9aUyAtqLs9ZLc3uD8RWz2mUO4ItPS+gAm/wDwpeuMEr+nFWQUiV8SIl2S12+llUsa+lLHcoFroPL/cWsT7riOJsxp3Bnwrnjl9nRfUa4pPPBqHRlyHsKzOm/7qQdGF/iuGHnyuWrdnwOOhQrlfPUaSw4PPQUcA==
sealed: Iadf1ph86DN35WDd+Qd9NaMBD7PyGWzoInMSfnqIMJAGy2qaiTA0GBghs7sZgZNxC5sY4JzURCtp2uVi7g4oK+tVr2mTXFej7LAg5zhJOEc=
proofs: AAACAAsy8R9yDAKsuQqHxxjOh4tvCi745zzNkXepfP+TwjBaCak89dSI4ElJZOjDaN8/nbhMEf95+Dbh2vAPq68xy7MFLFC0s/UIP4dc91ZZW0Fb5O4xpW3YxxQALZjZwCQCiQJXZXo5YR5VNAFN/01cgCgGkMQaGWCnV2gRxe2loqpGD1OSeLmujQIPbomLa9Uv60JieiaeKjEasxFQ8gR6ONAFQ6H+/dPoAq+lMunbHwP5JZFYCP8zKBZMQpFkAP61gAp0Buml5GPw4AXz3J4MkWtiNzzHwz6CdiJJVRQlA45jCaOfn9ONiCRYwm/nSxjYsyPqNCS9n7/jDxrMvgofCW0F9CaGAjSMQCMVHCn2yFGB+v/NeiN02Pc7SjUdfmbV7AhwW+KcfYme7HZ9RHfx8cw6S39UjeMsTOm0k8Jr6Xz4CIVw6iNMj03RGIUShjOL0qvvnHyHNxcoQFrsX5PJXHYCmFZcgM8yuD6Nh73GVzhXxa+A00vCmpYbFvtCs/hohg1fiYGaFswRW1p8EmNn0pFZUnl+Bk/EIP8/gZn1QskdCYse3ic/tRbujH5spkUg8YjQ/Cq6ue6e0s8WZAsKryYCe785oIOHRsa9aBEJ09bhLN7GfaFQMO9TFTDphCyOAga5KAWqL/InjriD8m1qfcwWAPM6EDplL2OVOqUPpG6d
sig: U7wVZ4Q2CeggeSpaG6ESEMDDot1/jEAxbAnHRdUfdRkKauGip8aEcSd4EwN6KHAiIGQ6SKgxCSfjPPuJiPMdAQ==
---
entry: 96
seat: soviet
do: discard t418=armor
prev: zpdm8/b0raeNGDs2thBBiZ2qNY4uWA7ZabGQ/Jlw73E=
proofs: AAAAIAU/8doTdkTHXzycVu4cPi02znDsw9tACjp1JjjJlN0C
sig: vsMBY1AXp94BLsYZ+icSLmpN5umVDbuoJsmM9GdgsicJYEI9wgVuO8UECFKb0943YZluWwFUIAJbgtUrfQY1Dw==
---
entry: 97
seat: soviet
do: major discard t411=infantry t417=armor
prev: nVxY88Hz+doATlglEI9jzgoFwvN0rOWD/kONJwllWH4=
proofs: AAAAIDawtN8Sx6vQs2P6VQI9+kxgQ0A/W7+0DcZK7cUM6KYLAAAAIMhfjjPS3gPPyKWFGDFrTyNWnj6LV3isekqKY6KVtIUI
sig: 73Dwu3bhpcQtkO0GjC+tDlieTQqVsQYbtrGBMlVaY7WVNFijd/nlaTjitFSjLVPQ3yvG2cZKBy38KbcnRMQvCg==
---
entry: 98
seat: soviet
do: move t262 along kabul ghazni muqur
prev: ZZ0lNmQDyYtGvxA8guLoiaAeKSNsoVoV6H1DzL3bOzo=
sig: M5r8xzEYLsECkv530DXPU0zwR+uY9dhAFgmsshAy5iVenXtyo6s3llT6Yj3WFMJvNut52LWZnOPI98FOBgNiCA==
---
entry: 99
seat: soviet
do: move t378 along herat shindand farah delaram helmand
prev: vZrDLzpa4id3ggYXQgCmVDAGxvvdpSdkgWCvyb7U0E4=
sig: IvAq5WM9GSd+5x2zoCzEaEK4WS6Gcus1z4JrreklPeh9gd5J2TPj1NEssPSPc2LIn0GYivacY2kDeeqa9rXVDw==
---
entry: 100
seat: soviet
do: move t224 along turkestan dushanbe
prev: AwmcvOYtnpOvwR+d02CNuO1ugxNarpt2lXZTOK45fRw=
sig: WOQvDJuFcn3l4P+WzctEt5l2yrnpYYHzkZne2RTYjM5J5j/LL6BmjrCA3zErfcchUuLxkTrw7AeRsFnOnSaNAw==
---
entry: 101
seat: soviet
do: move t349 along kandahar qalat
prev: ANsGimXZqSOf3YzDXzqq1H5NmZxmvcwW41eeK3Tu/YU=
sig: e0KtK/XWw3jLVILmZ2pyu+2b9CnWtOcFXh1JjxxdRsJdS8mDaQ+bWuVIceBDZCmb9Lvis/FhFQiFOghMw78oAw==
---
entry: 102
seat: soviet
do: move t225 along kushka herat shindand
prev: jIJlhUgznAwX31jJoP98O/koW++TT623yY290bT4rHM=
sig: Ept5Q9n7q5Zxe4/vXn3Jh2juIeDVIJZOju06PPh7e/lnLPtE5MQ0/c7axwPrg9pPU0Lj9k/Ty0BLUNg1HU/RAw==
---
entry: 103
seat: soviet
do: move t221 along kushka herat shindand farah delaram
prev: yG8mdnwBK84AbiQHiSR2sifn1FD1ktWCies+LQL8vPo=
sig: STHtGceSujchYlYy3FdEQeYiAyVsc/ahZr6CmNNMLfkSvB3UgMbHbeJsrf3k9nBhjY5sRZ/YMIsGeXup1yWEDQ==
---
entry: 104
seat: soviet
do: posture t263
prev: oi8DtYP/i/+5zSdOGZRx58Ud39FUj9PJ/v0LV88L58I=
tokens: JO2NaMFY93ShZh4Ee+5ZepZhKlRRyAjwM1V0B9r11Bw=
sealed: eguqTlbLZM4NYWkXptggLQnbB2Xr0XiTgC+JfvkQwQMfnE+QD1kvXqT2GSVM1eUHpvngqWqD+pP8yWGhBzsLE1d67o4f01LKAA==
proofs: AAABIAOvhohcGU4kknhzBMIF9wKHD78/kaT0Jjtepn6MiJEACIWisiFQyxcjJxZhFWpBw/CDCT//Nle5O4jTBnSb3v4PoAC6N3hVKz2K6mR2m2nXTuPnjovAinCf7+FMCrZ2PACx2+RSvlZ3Rsn39Mn2wHRRhyiYo7Z2KHp6byMMatfFAiaIyrFVRSi5fGrMG98cfFQBne6Zds/0AyXzGdAz+44Or/Tso5R7C8AOGo0VojrqjEAuzqiJ5NBesRqImpG66QsGJgjPt5DrqtzvNkSNRMiPD/fQOf4NzeN0ppqOR/O2Bc744YA9ZVV+J0FytuoPv6cnm/GJoQbaombMSvd3K5wHM+4K7Ghyy0V7dk7eHz/LBfFh4RuYKYGqI+CzIWheEg==
sig: V6z3UX9BU6TF+q2SASpRCc37Js8kpt+N7LL7AT9+BTLDvz1UQlSVeEbXSRtIxijxTTZNz5v+Fix/cfg5ye6gAw==
---
entry: 105
seat: soviet
do: move t298 along kabul ghazni
prev: A5pPFEv0RQjG535gyFZ4XBoHrYkOQHNRf2QbdiNwTUA=
sig: TyHdp/PKIAt4SRNFsmWw4er9fy04f6VsTQ5+VBCFtfVGcTROFLdL/IdpgevlQZJ7vfLV35tCDuE7RTvQiQxWBQ==
---
entry: 106
seat: soviet
do: posture t265
prev: lS7izdYO5JieqAug9zy8YgkzH57sCXMnnHJfw50W/cY=
tokens: 1ne7jhcvQxNPIGwkYjkiLimLeuV514Gj2jE1cI0t6HA=
sealed: t06G3c8r9IZeWJEERPUc1zQsb/Qk06NRWNCfyM5vJReQQruiElLQus1elHbdkaVQLlBAaJmJPEZfQxvkPHaRobSRikIT3mPCGA==
proofs: AAABIABjBd01+/mtBZRo8QwiP0wRxIa0PoYJftwOp5/F+4DHDFjcs3TYUhdPibDsk/55gloOLhChFLfqsUHqiSts87sODk+9GekrNItqubSiSvosQ8lkPcl2w+FGtmmuSQ+RtQ4HRrr61dKpbuhJjhUF0eGjeu0bBmtn6XpxgutFWwIODx+IOZtmTOI2bOsK1quhMe8pcvNoUMeSzdwwbUmP4HANU/lhtd8dMma4oSaEsuhSu9srvHBSoedj4k7ydDsUCwj0qsRTY0L8esyyjPIWYRmkSI6k5JSvyxHYHETJVAHHBU6PkwoGHAB8aZeidsln+UdNH+g9IpaKjMS5gtctxKQNX7eKMCmvTY6ABl7OGCNIr6f4tWKHLfNc7lJ+rM+yHA==
sig: VEzzZrjKIm9UZVNzMxNjAp46xR2hEBd8nD7aXQ/472BIeA3PhAVvp8Q3jhhcJ3QvdG+xU5PyH8LgeeqZBnXNDA==
---
entry: 107
seat: soviet
do: end
prev: SqYCbRMGDFSYOuc0FzAY8esQCoBbT4il1tH8Agq4pfw=
tokens: lNrmNHL5fzFgZT3BEMm57N+xgZ6b0+K3TnD4C7svmDpC5l4Sc3VBpQb5AQz6FPlImaglLSzU3bNSrqSubnE4JuzI/t0R0UFb8ST1A9kvVKowc0Oy5/xrpAxBZXoH0SI2lluYGfFCTSpz5fvkYZTfIwHbMH9TLwDw9LBNjBFXZxfEUGaE8O0KMSEbKZoRYlrOy1lEw8ZkuPcG/78sEPlvH5QajhB2iHbe7G5ZOWqb5wcu9DEUCdhOG9BnWOOAZER7
sealed: bwqSg74IvZO/vxXX5mf6MXRQMiHc35xgDYG0f7CFCRWw2PJDM2tWf2Kl6pA8gVpPZqD0Yfq/7t3lDBJB6s8MvhhI+lkMa91903WkTBYG
proofs: AAAAwAMvP5J38QTiX6wlR4y4JRLuh0rfw7OWbzJ32fVAffr6BNTK1c/mV6lxwmRl5We1asNa3kihvCEBG05xJT53wLoDSwFOdDvE6zlyhjS8hGwhx2K9plMxGYthb+egQeIXqgDqWnKSAJwUMzo+2DdbveBwpALGYkNjlXqpyJhvQvXCD2QJyhUR8GRwisJ8TveVNQ6kKnZMQkA6nvlgJwHfYVgLZadN2Chy3/GGCAtNjSFzAvIY/SWo10RbD/nbbbhI5A==
sig: KDY7Vx9Vfq2iWuYV6Y/6llgJA0JxNBWvoxmUNf12ClSEBOlTzAYQZTueYy8ZOd/JVg2aJ/KvwLSRWBwCHy3PAw==
---
entry: 108
seat: soviet
do: fight in muqur
prev: UtR5Hp0oXejpBYsBFTQtWEwNRZ0CNRkv6v9KTqMWGeY=
sig: Q2E/Il1FDWsLOlrylYYl1j/hTQR07CBlJV7zkLz2+5HjdlNUJ7GQKfKtJOBbhMYLHUle9xPzB7/J+ph6rPV7Dg==
---
entry: 109
seat: soviet
do: commit t262=armor/mobilized with t414=armor
prev: h6tyYXHe/h5TfNpo1AqsOY0gdbtftS464SFr8xr7acc=
proofs: AAAAIIHLwfD+unqKF1r9g6Z4usXCbv9GZZjKcyToyrGidQEDAAAAIFiP1xEKPHm5N9d0JyR/+fikdJuS50nVDrrxtUwkYvkL
sig: RZNXno4VTEdmL2Jw1mbFsKXoL3t+u9Ahhag40lp45NjDQBQq8xSnbQcz9PMSx44yC++N8o8RRPZ1fuwvTpFvBQ==
---
entry: 110
seat: insurgent
do: discard t390=lashkar t395=sunni t397=sunni
prev: q71fG4j01aYwaNB13uN3PmTre8vFq4iEme8Zxw7DqfQ=
proofs: AAAAINx7muqju4nTui7YrEa63rx+X3lf1Uj1NmfgI1/1hY0JAAAAIGOBhCpIJQjeAuPHI3Z7TY4reBlSrl51D7h2tghC3vgJAAAAIA58LU161PQwqRY06+4LTJqWTOPbszT9P41HjkM90AMH
sig: SL7Ej40eKavvJyJehshZACTvmIrg4cxbocBIs+mAdnItBeTn2a9mvIRvscCoge32ifNpVMK+982DF8NqaZvyDA==
---
entry: 111
seat: insurgent
do: remove
prev: 0fBTHCBSGof0SzntfEUDWqubeipYOuTSL6Wi0YJS7N0=
proofs: AAAAQAv62XEFkfA71vMikNf/rB1gTh+R/pwEVcVhsZYCyylPAwl0bUXrpYR13o6XaYF194+nJLF83a+eyj46pCKLvyY=
sig: nozLs0LLRx0oF1gQQ9rOYHAYkhAfg28vWDqwI19RP9HUfzH5Oz0rstW6Ube+hj9I85DmryQk4nCz6FyokE94Cg==
---
entry: 112
seat: insurgent
do: commit t330=lashkar/mobilized with t392=lashkar
prev: J1xvKNx8QeAJb6Dim71mPxpuIf39Ou0hmY218r7vv5M=
proofs: AAAAIEv/1Y1Ni384ibX4aSZnCjxwBNdFWT0/+sjoDv/cffcD
sig: a2ZjB67auTD0fvYFIDtSFBg9ijBHoZqHcv0tnLuIGHTNMwRepB+xPaOFUAiHdACL6WR8MO2RllUy61Fec+8YCQ==
---
entry: 113
seat: insurgent
do: pass
prev: jEvlgXf3q1OC6L52I9rPC3/5ejOOHYrQncVkDj3xNbA=
sig: 1+7HmLPuEschM/y9Z3wZvOZQ2XcZyqDSO/2i9mHbNDL9XntoJeywlaNjMZxqFGyx8X6ZleTL/JylkDC3ohCkCw==
---
entry: 114
seat: insurgent
do: lose t330=lashkar
prev: EDow0tLj48bPJh3n645w3x24Wab9FBDtmcDsfYag4Zo=
cut: rnQQUavyVMkXBRrCRkyLGgFn5UTWh2NTSi+dXew4fVU=
sig: bUPe5V8IiSJ1rPb+e48UKQCirtgIRB0oJLgHkAtFHI7cLroSTCjExruFsVIU6ILKnM+a7mfIeYH7OG+fGEwQCA==
---
entry: 115
seat: insurgent
do: draw 0
prev: EwYOZc5+m/fUgV2lVwW/3N5eJOMmDLCvTxVZh3SyVd0=
sig: bUDvGWW+ne8HDTVMhTzNcAenf022ejnShMe3rvrqHgIRGL2z9bnoXBOs1QzlrphUvxUjUMvY0T50BbYby1QhAQ==
---
entry: 116
seat: soviet
do: mix
prev: GMl3qUd/f3nzuKojKrJG/2VBYFlMQFQdS+RVWdf6oEQ=
tokens: kLubpdeGs4JnU5cNSNN/so2zgK0RVvf3dl1c8rXd0x9YVweNzmstOnsCU6khO5mEsLozn9sPZgsnottbw+LgeprNzqBQg0epv9ZMwW9yqWsmohFvk/E24OzlOzXgonoIfPGlpidOCoeckI+AClmxZakahTMg1g7YzGKGIg1vRDtCNluJTSOBnnfVDbmRa4ooDv0jsW/NzbGjoIHLqf2GHQ==
sealed: 3tzWX1DXfUtBhJsHcLzBky95RmHABFc9L+qYk92xWQYO70EK44xtv1eAeP97OB3RlOKuZKQC8otn6d6TqfCN72QHKrDmOhfdH1LV0Sw=
proofs: AAABQAwUN4Ks/OcUea8aibRizIHb9lp45PyjTi8F5ZNOuOYVB9D42eP3nn5rz1xVITmAAMtxSjgsLMh/GtBWqWZgrKUCRdNCB5MtJKSpzrb6UMw6evh2XfvcfsA3hIY8Cfp9qQ7emuHZ1U0lb0FuUyKRsCtLfdsMg9Y+CcP+hRFTaxX4DXkYLW9a0rHE2ZISaLwgxYLoa6fohCQ186Yu8v+GrA0F3d2EaKVWtxhoZJlwA0mvjtVQNmlnM/85Ylo18kc77wPJ+jbgnJHgck7MPPZEYcTiYK+8UtVoWWDtsniB0numDU8tcvAIzYWTcj+pwgNd2bbYOkpeVu4CuTJ0C4E+CoMGgHztxVrTjiPO4kTYMIpHBtvn5mY2cSjHYuJlx8KNygcZixB04vqTC7jLShN44pFZQo6lxjR5DQ3CloLmM7OQ
sig: HUjWuGRqk5ESBhMbElpYvu+edWF9n+qSBH6W4e4CMZkNHi3LMcr5WSPWLNJFgOLGU0rC+8rRHwjVVyTcW+GGBg==
---
entry: 117
seat: soviet
do: commit t224=armor/mobilized with t427=armor
prev: Z7+GWKGcqe3KUawlbBaNCvwypM1D73NFuvkfT2WE/X4=
proofs: AAAAIPykK46Lbzh974VpyuvJu7RRYftl3M+fbjZr1f0lXQ4KAAAAID0OXnHg2q5tQBJ+V5OfTdK1wrosMxOtVGLcf0ATHV0F
sig: 09eqrJCAB1B0A3Oc+1gTZLVpvQM/oDJiC+nn60E7o1/22N4v21mEpB2J06hXJZx60OnHkOmtbS9lYPk9hRdrCg==
---
entry: 118
seat: insurgent
do: commit t287=lashkar/mobilized with t391=lashkar
prev: oTK6oSGl28MX8LqOkRMSCe2HRQudDMcGMKyoJwQ6oAM=
proofs: AAAAIOLXxWxZKp76mkGEscOY8ghkHqJ6udnWSex24u2+ZzsJ
sig: xJaRk/9xoRztSgva/zRc9B2+kvQkvbrtv3R6MRNttpczz1NcTkoHeW37XeKPJ7FObCFnSkHSvvOMtaTWVfvNCA==
---
entry: 119
seat: insurgent
do: pass
prev: RSHdFKq6d8QxEyUaKMlLapRYwDCJ5F8cGF3Zrv2y328=
sig: e0gut02ExwGPUOmZBJ97SrSDahWry3jCN11vx9YWyaUUmUZxuFPBPSSgUwlxjAm0CXGkbIuLMvUl9eQqPuq2CQ==
---
entry: 120
seat: insurgent
do: lose t287=lashkar
prev: 8xyixQVrStGKuQCKYvJApfAfKsrVdVnx1sUHtWDPrpQ=
cut: rd1Eyh/OAJRwCEbx1BUrs/AnYiHeTUD+axkxEingd5M=
sig: ip1oIoU2QKPK4LPJjueCAglnhYfntOLu6GEkGMjS5c1iwjkt9caJZPv5dv1nUNwj0Uu59eQpu1IcT8LENauBCw==
---
entry: 121
seat: insurgent
do: draw 0
prev: CAf7YJhfjI6aYNlrLmtqwB+gBhtVnZaejj0Cpm+Xlw4=
sig: cmq89Gv1nTU0FNPpAcvs/TolntmZyQIckzHynz3kieLcD5tdsQI4/hwRIKVkNtq0qXkhveJ0cbIZhoPMpjYFDg==
---
entry: 122
seat: insurgent
do: urgent
prev: /ua+juABij6bRRZRqtyBUrH1wZaZOigjEP+Edjmn3Tc=
sig: tresUZFxyYm7DzmGh0AkYGzCLKKRYMdL/fY4sEhUX2WHq35VzBPuoK3/UCk8Y4U2mCeDVK1Qu4BZc6luWfLvDg==
---
entry: 123
seat: insurgent
do: move t329 along tarinkot qalat
prev: 3rpkQZdTLWaQk3jMjMhA7hlrw0C9coH8XJ1VF7e4L6c=
sig: KKmYu248fzFuYQGHPQPS72DMI8JFEPOSJVm5iYUX6OsWRi5nHTlFv0DB4fAEiA+65sRj8lnEJDu85JRKnLY5DA==
---
entry: 124
seat: insurgent
do: end
prev: xGZEGhDs01eFgN0O/rVIFeLF3v45J7uDvfxO4qMqMrc=
sig: QKr9UBaCMUIG6DknJKVNTyty26stLt/K+e+xiK9caFC08cDm2B1L/PJ16GvVJ3amYUlpK7E2k0ctIwIkoC5nBA==
---
entry: 125
seat: insurgent
do: remove
prev: Sfbw1U0LufWDZsvsslWv0bag/f4kkPpKSyv/HV5YNmw=
proofs: AAAAQA1zlKbjpNoDOD4X6NTfFm1V24KPVTPVxE5iq22593K/B823S1132n+WPDbwq76SzRpa2dsdMVrf+0K3CrydLko=
sig: OhroCSJHX54YASx+k1ZW6OAJ9AI+LincPhlL2O8QLgsN5DYikF56x8TJhx/T+aYCfWFWqUQBdZxan+ezcrujCQ==
---
entry: 126
seat: insurgent
do: commit t329=lashkar/mobilized with t394=lashkar
prev: JwvI79nOspsQn/VUoa68mHpXTty89ULQDPCkJCb8fS8=
proofs: AAAAIHswOoc9kgHOQ2qzvM12R88lIAKCm+ru7RKUR4/JGvIF
sig: dzrMBHQDYZHHtu4XqicQOcnOt9KTbpkUjCBNCxew1mX0MctdubdRVEU6ElHIpSvA6b4wHBw4HCrYmJZFpAORAQ==
---
entry: 127
seat: soviet
do: mix
prev: 9jBKoPb8okEM6L6qz8mOMkCYj4tWabVY5t3NHtWmKzY=
tokens: qt+cv2EcP1/82jCUFa5jkY+EcSQoYuB4Q20KokAalSjcvyCAxSKMo0tkXlnQJrYwnNr+y5Egvui5OoL3XgHxSI5DEuEFsapUxqwqB9sVYvrp/ZnqM2tzPFPzIWIjUjgxTNc2CSjz1uxC5Pt/1HmLzVqSmZaIdYWq8GVRPRUMhmMmSOOaoBC8ua92Ki+jcp7NLNU1ZakU463Qg9sJYSKHYg==
sealed: RhSHt7N7I426ntpAF5BpAjIkqARoGqKoBDTqVkWlAj9nufJUkkB2V++NE+x/jhNM2DGWVp//ALCJSQl843NHfhrdJornE0o8WWfRFZk=
proofs: AAABQArypQ5SB7NvbyC1ftm2POnOaFu/YayxKrYm+QQE2kwpBEsZrK4UF37BMyZGWXNcbty1StLtQLaoIIQSZ0dTIW8IWzyWgbuqQLkCqo21u9tlQXUDLRZh1I8jUiewAXMLmgT+aN3teCivYzBjHp0iMjGEwujE9OcBkuc/vPXNl16VCMkaznxPdW+ONmOVPzHGjAnqsv6XHMYnoeWAA8Ifzl4NgHL+9ZKQvS4S4GmFU51JeqnGIM1emPotMHVbOdwuzwVaMjI7a4iylusgQqbTOBl4pWf4LmBwHFymaR01pVGEB6rC9gtrCW/SGiyL1pNAWGtcP5uEHwxD7Mkh9hFOiJEJ/S2drWSu3FhhiWDFYk7NOuPVC71mB83cmvcJswN/xA3C9bVj64mNoi9l9e5tEjjoBENDdyafdJSRS4bq4Sti
sig: rmzJU0Jw7p1o155MBV9Cj3NnQk0Ks+KCi8RuXpHsT7Marxx6atRGt8no05F8TJvheYw5kry46q4gkx7tej/qCA==
---
entry: 128
seat: soviet
do: remove
prev: s0sMYAi6KC6M9S88mpFopWcCKcbDFJR2vV8jn+xsVnk=
proofs: AAAAQAVFmFMS607C9j2IrAyBvlx+bFXUS47mc3SKfUUPUfbXChjlEzCSI3TlZ75akJXvgDzlypuxd+yVj+4f0yI7G6s=
sig: WO2vin6HJgF8v0SKcisI7yuO3WfjSGcUw2XglFrDKMJMsM3AyrahjD+HMW5GhID2PtR46QR4It4YwfR68/TLAQ==
---
entry: 129
seat: soviet
do: commit t349=draf/mobilized with t436=draf
prev: qJ3TrgJtoW2yIC6gNLoyK3NoZwbf5zmcgw6NKhs7uDw=
proofs: AAAAIF8sSZ8aoooFX9rTyMZ7e2Zs4eaw1rUJHG7wv+G47BUD
sig: GaRQ9NOXye9Na4DHg1TS+5ymyIikRnLRAqJwEL2f/2N1dydj1MAZY3cvtJBn5vHDwxjH0d4LKhE0YU1f3qBXAg==
---
entry: 130
seat: insurgent
do: pass
prev: YJPdrhqzz1WYme4GfdfqLoMNpNbSJG1yqwoJV2H058w=
sig: hDNxwy2ECUEDSxDLUGrhEn3whdmBKQ0LTw9uqiSzFd3OjfOznc5Szy9dxVD4Do62/fR2beo5poAegv47LZKSDw==
---
entry: 131
seat: insurgent
do: lose t329=lashkar
prev: Y/H5JDxilQGzk1i8SWQv/zNyIp6rb8d6GAh6ciVbZZI=
cut: cvDdl5Oml3yKl3bJ8MondB9QiaefHnBUfbbRYs7vfyo=
sig: VsvXgyqrbzOfsPovBjh2tWhcWfETzWIXRrKTkCsZekRI6gRUfm76WRntkqIm7cfEaro1u9pRNEv9HoFiGUuLDg==
---
entry: 132
seat: insurgent
do: draw 0
prev: lZoi6v1ZYcanwMjEIJCKJZ/1K/GC8B8dQHtVcXXy8wI=
sig: W2QWuBUr9NgxxSZjru6khNRivet2KKTzhcRvn3dDrA7B7Ap5JJQLfbekgxy1/ZjroVtbPGNgYKr6UYRXmN5bDQ==
---
entry: 133
seat: soviet
do: mix
prev: J1ilb06mn6eoZoY5g45J8YQm80vY9WclFOPuJmm379c=
tokens: gA1LtJ2OndrCpvQxNU6xXG71GPN0ngNRYkyviktFvGiYIdvgNOuFSWWFuuzDQQpLhcLMMS/35yAbcCk1hvfxJwws3a8vpEq9zEbtdpRK4OvxrKs/jg7IwJCIzhKCBKpJDLn3tCR1z341YoK9AbSk+/aed9JwzN6O3dUcRUzZuRjGN9udTlpHEMA3rCmB/XhyDrC8BQEQjt+fB1CJAFOCdw==
sealed: 3+bWkGi1LHeyONrqEabQ2K8o99gbHJxo2akZbLd+clsjx2NwMqGi5SrcOMlVMngh3zkS7GmfdBKsKwRxThg3UsBC90DXBZRQJnEWHdc=
proofs: AAABQAOSVVr2+js3NheRyQR46ha1MFbkveUbRaOKj3MtjkANDVaHdmTTt2va+GltwYXgCkbJebpcsFo86eKnNBoEijUF7wqIP7DmRzejO6E1kxqgFjMeb7rqbS4nKa/askxb+gbBWfnkvUf5x2+0uo5Y24B21/hh+50kvTjtb7UIC7LYCp+CaN03xL9phOANKKaL8c9DawDyoxdO5bYTBBHGsQ8PCsFT2QOfPgi0WR+Sl/imsCaquT1Y22NzYEF09muYrg5KYSGt137qf5KOd+xlDF41q4BXQGjLP/I9x1i+w0sIAQ7CwkYwnGlarLpAk7uYRsh1XzXpTG7wczm25S8mEMoBoVm5LhQT1qLQY+VORBSrtVPKz4C4i5cK0EGl3wuZMQKcT60QujRGhYZm5iqKgjDk8xCTvfSl5crQ15GvU/+B
sig: TmgtltvPororTn7qB0u1fM3Se9O04RLovlNK/OetiCdeDIsBfAce0UOiIkHHaVENEx3BBzq/E+IE6yKNrXFVDw==
---
entry: 134
seat: soviet
do: resupply discard t437=draf t438=infantry t440=infantry
prev: ua9D7eKWQPKojJTgo2gH9y/UOlBYmjFY67sDGBkVBDI=
tokens: EhbW+z3gIlNQIojLB2QmCwKNDW9OF8dMVmNvLhLs2TcunsnEgePdaoy7Ushr7F+nVZp3Xd5WA7WKV4AApdslY6SbnWu8d29sUcYhuB0kXQJ8Bh24R0KGiKIqNQl7ObNzXvAeKkPTOzqzf9brZRqiPNZH7Mj+ft8GEvTmPSF8fmg8sXv/PnrDNCiAEXE2B3B/tEt3w6PYUIzqcAK7UVoEQARWPdmWNajBapUbNS4Cqu/zdj+Un/ogbF211e+oBa1AhmxTic5Q2BwyAMlazmsS6tDF15IWEq8PRzvBJjYP50A=
sealed: 3vV+p8/u8VkYeRgLEpeu84qksiTCgluyt5n8okT1t8jd0d9bZJGtcc+ZMDYxCp5EnCRFrjX34tdlR1eafw+Ox8K6EoFUQ0H3RfTzNs9skg==
proofs: AAAAIOBKXNVgiFw21V+rhAineL7MX2LPOc7XWbk+X0E1vhsPAAAAIMnfpSIOlCVVQ8fEaWTcuyYmQWxOLeBGCx7cVQLXHeADAAAAIEsuWjOGwq2+viTV7EEmTGrKuupvc4Fm7/ZqM7c6iBsMAAABwA1RSXkJxXZGkGHCAQH9AU7iUhehodVmRhB05rX8qCIqCQFREYzSinF1Tddm8e5sKfXq7nX9LF0gGZmysWRphQ8IULns+tTJcToPKZ1sHs84Ikm3DphGqi0CsyOEaFTemwhCxVO5H/ZySBkZLDTZDhatlydfPmTzFq9kBCavPgHvDeUIsSZzgtU/pMyijFSudz0xOrW/Cn6ADGCpJABFNB4BsWtSYjYE8MdGmTJwxXiWa+csMEOPELD4SbWzFAgDpwS359rqcqatWhvhOIe01Rnw8TgXQ6BcYV3WKkBC8GdbADMBxQwY/CDrdvH0f02KoSG51h/+2PoQ1x/TsciM5zYL5K66fpWMnA7A5lodXy7PNNF4ju4WsaC0R72aNvlmLQ2l94fI/qYTeIPvxgTaK8WBnJ0MBcITF8aTuV1hvvZnCjRU9vbmbe+HA+rPipbnVeTd2+Swm+DOqZz75+bdj5IAvkIlSLyPOycb1UGKW3hlvYDT9Rff+aS2oT0HnC66gwWPTfIuEWSaldZrthxby0HlfYeTolA0nYg6x3Qc+HNnAlqFIUUFAiF7Hk9NETVcp8IWhzXcLuluuUYlIHXHacc=
sig: JBEkCtn9EyWJzt3jsPUUevBDxBpx9O/biJawtjRJyL1yaWrna0tWUuR8ReG6l+yBaWnhJ1Um0off2DeyBY7gBg==
---
entry: 135
seat: soviet
do: buy t297 in herat
prev: x73e7CJgdtNzNtl4VCidiL9hti5PzN/jLee9FekUXdk=
sig: 3boQppZ0XwEE03+nrYox4Wgd3R+aQQsNV1GPIQGRCv2zJ1IECHHJ5IvT3RXJyRkPltAf9GyDN+xANJrkbOBdAA==
---
entry: 136
seat: soviet
do: end
prev: E2UL49i70SFHzshgMLcOS0BQt5ckHhLZKt5E9f29Fkc=
tokens: BnU+d53Efo8D4W3D9E4uUr0A9JmV+qBDxrXYbc1a+gH8vBhPgZ2VdNR0dchCNVZryleBToTsStFAKSZezD1rOLq+CTJTd5FxkTVAbs/Hwg3F7LTVPT4P0jVPTFQQy10W
sealed: nyh+THjWdDklPe6MlakKRvU0zuhTnleuveX2biyAdGi9zC72jDI6GIPHGfnh/uVzEu8mPPtoXC0vHpL2W9dhuYTw8RMlbv2TaBGz
proofs: AAAAwAYE3Sb1YSvT9EymftMbnadLmJjGD+ucY0MqcBoEtVECBGPRlImALK8CUdl3pNFWNzU/1z0QPnYf5vyh0HXv2hoMcvdintH0JT7XjBPCBknGjOi+ePoZBmtOeuqDSrbDWgtAj0SY71Z+nFJlImlyBt1V/QTPvO0doDEtzSOOeVtVBg2tHqb8IobSDWMDeFFY8J2GzO/dLUzOwq0p0X+8r1IBZRdEZNg6mHtcwv0kxfKonoUEAxjcLpUitVMt1OrDHA==
sig: VfvAMUJLPFGUDiLCufSXXWoQ8tmOWZN/P0PcjmZUeKQ/XIi577uulyOSWyeHSL/2VfDn4GAwrlQ4uIbmR+nKBQ==
---
entry: 137
seat: insurgent
do: resupply discard t389=shia t393=lashkar
prev: bwQlbwsrtbN0LSrlhNq3+FPWBNWdMb5c1/+A5Weg+xs=
tokens: thrEaPqBZhIGQotfUR/73GZ6LglBmUezO65po0eA6xAUQWZhNELhydwBoJShBMR5ytyyhLwqXcaqmqP3NhOYQ5ax9bSSacXSXnqDYoNAZ5tInbpjICj1VMmwF6fxXkUzYjX4bn16BnWgeblOEjIc3V9rzaqaEdkQYKEIlP2AhAE=
sealed: 8NzINTtJ6/KeSyElfj7/bmD26FNNn3CWLEGBgZExcbFzOMjQsjp9wfJQHR0Xy9JjXXRtnrorrOyryMhbHuks+OEm2c8aQJiBcHPavQ==
proofs: AAAAIJct5uHdGXihwS3aDpwr5gm/aeAoGzPljweQgoGtx/0NAAAAIBdMuMkRFFFxv2v2HEo9VCEK4VgQY9Y3TPz9s+DsUUgNAAABAAoPOXNOyaMhU61chTZRkEZE8OYKOGTUsLZ2grz4rp7OCwOEvhgYI+MZPfuErvb+RfQpfHwAzrwiVl24h0UjzZwM2bxwH6fXH2lvRQst5J5Ig4cit+2jHGdCwMY+fXl4TQrKruTdB76hlnFITHrQTfN5vwfvupfLc0z3Tp6rvrOpBWlZMJaEmhiHZCHH0uSG3DfZGgH/Qv/bH37vUAMdDaQOkYE3qaocjjCLAeNrI3i+dqALKAX3BkkAtq5pN1X9LwKypuHoz/SBvVIDoCxNKNfM77k2CIdnvZo4UfxELLYkC2l0rmT68ErZ8FJ8UcN49eOJkmoUTRNFW0hBW6amKpA=
sig: T2Arta486KTo8tpovW0fXr2fjNrQM4CBhzuDeejldidArqa0URE6xLvd0Yi2mqukmdJjpv/glbKpq5ON/s98Cg==
---
entry: 138
seat: insurgent
do: shuffle t165 t167
prev: igfCRwITmV+51P3ckIztJfaEfNezRpz77o07wO74674=
tokens: xFyoBa56RimAI1KNN7m+heryJtPRk6aj2YoCVebjaQPynNwzJVDhzYV1rE2aWT6W9nVbofLgCN3Q3mC/5r4PSkbrsbutRnpfIKPK0QwZieUiYrm0xkYLAJyvlex8Hr5ZXp0yKsnwURDjV2mWdS9rVx+kyWhdda46iX1OSgYTyHE8xLbq2lI3K4Qm01i79pW1j0zDlYT4egCkVdW7VLZ5SEj4POuIgzpwDL/JxJrtaYrjFk9StMFIM/ibQTFOOFQt1ghkCMUQzv6F6bSlU07xyoWOBYSJfyGzCywx06FY12J47+wTQXKRPfMXg6A45VCjVCJhalLqsAI2ZbTFCwUsTgRT3AuEf2hOJcqwX04eKO9GvyWZlNMUXcEyZpjNq08ZhEZoChLxlNeJvKoF1dDvj03oE20eYmD/NKTdQiMNDRuWvQZljDW+z5PnTj2eqzt5l5OaKvJkjxcVdv2d4f+pZZB5E1FvFj+nQAWxDQRbvbDYWvZPaE/66Y08wFO6D0IOylH2kf/dZbb5UBjxu5EroALhnBy/IYynUOp36b+BVXXKYnjHg/Qe3pqdOjdv9sM2adxkCiqWEDOxP7R2hnxUTipEVsm7SXosYYz0mUwFGuNk/blMFVdXobYRf63bbHZbIm1I+6rV4O1SelO7szWqS+8O7F/7fNLf/LB686TXETbGnaxjka0PYlSMiTPabGuN+Hu/vo32oOjueWYbyadiUD7EP3yN5VdIRgK8hegyC+xNGw2L1PnUN/OmungvsuErLuR2btYyAYpAPqOjoJEw2ithpXfi0JB6wTU8zK7CiCvizepGLc5WuZqpsbLruJ2/ihuFTI2XvLCnGiJUeWMLEUD4D8WtqpPu4x3dQYDvmbNLQNd1r0kciR7O7mCB1Vs/ljBP/6jscps6VrMuJWWfECxfMbf22YU81n3hus1ETij4/3ixX59U5+/hsBPGLnXPiMRfy5N/4qBDM3NBmj5mYaxPANpt3dUmWlVm1CDur0DNritPBbU3MDZcVDEHLRM83k0jP2Pbxkg4DfpzQ5Q32tLJ9fRTDLFFACDgAF1rNkRyTngISD1VD7TZtqmxCYL0F5SdDAM6OUniRD3SeXhbHJyby202+yBoUlMC3TuSnQUX9BHA/kESyBMcofdBPjNHHtN2rmlAcZ5FdHDkkgaPlffuiK2tr1Wn8s1JG/gEqHdmNin1Qwqo2tknnz6mpiNbOCQBqSzDPuZFefZ52dlVOoa67fT0U/ehr1e+C9nYYjO8BQrQQywHhFRV5MJB3+ZNjt4iCH/gF6k0C4xHBLD21qf4i8ISDwHvTDfxFp9rZUfMdrVllw3+g4Srd2Ssp1cS66ugqTwImQgjARwUrHkGc4IE07W+DlLOD/yX2t6aXjed5r+lfzYUCpnaiSEM9Y4tQht4q4nweTavfm0KoxTZ4gQHntIhaWv3g+mIczMkwX2W4p3qiufDjFx5w4Q5IV12rrfpOi0Azm3MXIDKicv0bjpqTXtFHEnHLSEnN3Ng96jgHRz+26q9qOcrrakkCSMNpNytz0f4ObxN+f6CsXt93pjsSbmLmiRvUgBkc52ZL0JWdErmSndVpgzOjQuI/HOAxDXmfmPM6e2Fbs98RiiWJKQNixIoPoZF51EUlDq42GmOBf6lgFTE8nzVdu/e1tko
sealed: tgdb3dunhx3H+ciSljvUhmc91jMDnynVRRA2iqa8Th/Z24coGy9CR23yK6CmJlLFQgyeDch67/Zaw3ZFLsHqmsbp7vwHSp0B60DcZhYyv6EWvByzlH3Xp5Tjyxt8P6xwIVSVaBUsrI8wlu3LEXRU
proofs: AAAIgAVQ2hNTdQCApVjagrdYwL3pdhwSXhGYLF2khbP0sqVtCMC8qeInhTE6zY5+/Znt/9vNxge++rII98O1d3LFDdEBGX8DF6kqeB+8MSDin6a6L1RQeypJK0vh+hVln2+NfAFp8tl0mU/j9o+d0py3Pa1TNsym8se9koRbPqBDOLKLAPUzWtzPrk1y8JVidXP7pKAPI5vLnvncQG0ySkAUhrYElE2TGTRuT64d9gG/THh75f20gKt+Qxw99KeneDb+tAL49qAhoN74r1waf6CVuNKIVybFzZxTalbm+bO3QundADaz5PC9caLMbhcFy81tl0MwRDcmmOgxscBOg8ygqpoC+vG22SM7TEGFWaR71/U5hyvYiO+O5RuVtXQJZu1ktAzC6REeaQ/YTmisCowxG0VwuBtK3bFTT8WS8b/YgjrlB5BJsw8Ns8jYJcb4MlgSZgoca+DSggJSx9SUq0dx0V8ElJskE63/yhsHV7hgdipk2KOMwpIDbMRIVRac8QGgeQda6fvuaxotG/Sh90CPMoMEecZpPNZCo+THHnewdpK+D/z33s/3phOAOj+t2e2+c7sjDwSHHL3dgLmbII+H6o4IT2BoJNEsg6jC0pr2GCzLh9vOtB+X0FTEoXuY4wO67QpO/Y8PK2na12ZANX9bbNt4ZiT//A7ACOcg2/vx8V8UAaqLHHSo3OG+xvTJyz3gu3OqRlGsOlEXfz2VYkrd0ycA6vu3nmv2dKnIzEUYReqDmkgL8FAQusdgqqG9mnVaUQWpw2pLywaQAYSj6heGw1kru5XkP0s6sYGKsD3jyUUUCmPY/p+lehHDxlgiUJYpAes4D/ukiu4uVnRnuQP5WDkLpeeV8WZTxvGe0gFRGf0utSEXp0hykmNFgVcBnfOGkA1QweMePbRC7YfIpnhj8N84QwxVCEIniq5mAJy78dbgBp0wVZIL+QGJ/EHj3wXIBNdluqS6M+UPnHPzPtzfOF0FOYalc5VgAVCS48OnZvFxNq98Zn1WO6OFHYM1goP8uAeEMpvoRl50hS2Aq4725fHZ88Sc33kJ6/FhM/tuNIw5ANCpMbhqRoDnqftsJblBVFEto3rneV/00qGOzV7l6dYNb1CkEOfm0ismqulvVNuHs77+9LEgyad8M7u3pA7tJg2j//pNhwq6PgAIQIvgdInW8pBqBZ53617h7houSs3nDT3RkolzUXmuQB8g4D8XXF7MnY3MUcP+DheKaqJ/+UwLuWHvlpuaPByDm13GZ+FVcTWZb20omPh5UIUpSV65pAkZl1NXI2iW+GU/AoOdysj8ViHRP0mDywpF27q+kyQbAcQSC0rE2eDg9h7LUVR6lqPxAC9WWiV2pwQcvl/NFlIL2s3HRsHP4zl8ep20uBAOl9hUZpswUFb/TsxUghWUUwSVTMK2Iq2dO/0chsXlBdhlmVZL2SC5pya/Xu9TNfPgAUDtB5gMqhypnDjIPNwDAKiNhmP0GlaETV76yhaH3D0PNV9qXjoipcPXE+0NEkfxWgVoIESPWFP1MJBdDOhTDQFBcrP1dLlx5KwjFc39tMmdR7VUqNN9J605nN0GHlNoDHp7R5wWo26D5HyHHLbfABclZzprgA5x7HIArfu+yycBw2PmFs0lfbMx/oNZLHv1Q8Cl9W0sH/1WZkroGpNY7wtyd5kwJJUeRttmQVc9zZV3Kaz7ir5L9+wwrdV2dWVgCjzfZnwpZZY8tKXyAVK7YGfKbCHh94lpR0D6k3IeL1IOV3/KY/RnUn6z1mEl/iv8icEwYE63wVXIxUb7UrHvjQ7teLTQ5G40wYn8CXDC2kfw8wm02k7ozSERiFoeGMpzDzGNMkTx80Rf7c+whFsX9q9YiBxNtnViqrj23xCc4t8AOP+sJTLSEKxwLe17Kr3SlcPKNynyloAvr9eowldxcQK03CF+o5p2txbdcxS9VjgfCcLViV4VjRRfAynbYWnGDyUDKqSzWAwDPeZopLtIN/Oa2s3DLwKPhbgln4RRywUMijBWm9IEYyvzf4G+1NRW3uuVXisHWsXqp+h6yqpjwwGAkJfTAuB8higcQ5T5HEhT50gVzCaB1awiVikL+kBeBx2wDuGaxIhzVhga8oeTff7tt1T8fYZmZMIrFmt5jJ0EaScy+SKStt9DwXZMG5pDGUuGID6jUcoi3OMlvAO0uAsasupSMXarKTaaSVOBYo7TZH1SGypxDm4gmcM7TYibDXJS/fh72vffv0fXib29bv6aR0/sMfCGH9xarV7CWFADZmKAJDir7/DmDUZQS2H9xx/fOhPXUcHN7z9hPtbH1QE4PNR3KAN41hs/pAGRpOsUOOqjMdFfEkg5UsN8WNShC5emNaSwrW1yOY8mAXUlfc/wMStGUtA8XXQHOMQwEh4DV5c87aZfaQM/UYyeKXdtEVytp5ooaJExkUQkqt4esApAs97GkJ8fpJaqGL88TN970XTRVj1iXHvMBZ64QOBPAfotakwwOhgkqcX0tehHASLK7AWNvhpIcqdrxQrjZvIDD4ly7eOgpr7YjViAaS1RFOVQYTFQ4I5Tr3f3mInN7AHkGydqz9KMnMjUYST4BgdsjLh7d8z8URUu3q3+/kLGCHNNzw7CyBXYwyhcRqVqpdkjZPvF6rY+q+bzE/oycywBwnhA1xEPVkUsEGh4vF78Kth4E2PyU4CJ2s5tIv7D5QPtugMkkc6wATAXC424qbxjzQ8b1lJLEdtIhC279DfRDcvCmCoYCvH5p7HBIsLO0fe/OzAEIS2X7Ixx63V0A1sBwgkO+xhDWZ0AedaxnixZD5MrdSBn5TowsqmQ+wJedA0D5+uQjYXJTobyMTXX1ACPKkktshglCko43agDdnRSAOaApqf4O4MU8HKDCmaC+xCLcv/qi+H6fYDue81vcFoAAAFAAEvXW15UU4woLjP1MjMyiXNvYOwcRU3JQzaFz8pSNvEDxwqyBw/MYF9Hs5bZYIMdIo5sX4bV1NY+lL2yF1LoWwLaG1bffTb/a8QQ6BURVvtrMDe8ro6+6UMI/nmwwQD9C6hPYG8IhF6EzbagnBtjkV2QOtKRNFZ2Uv/tX3rUuOABUsUKl8iJrK2FgXN2vwlUlNA0GwTrEU9KFsyGKH6e4A64F/nOSZ888iWFzLPYyjA3XLPUoUqnsO9SyJnt3tXpAJVrxBYeTQYuIDt1YMsdE4jjd/fL2JcqsMXxy/JzptwJIgJLr9N0qa5YBFGn+IFpbjMj5uL9ogR3Bi5nVRuqTAO4usdSiFCyY6vpUOzVen4w/TzAJIg5ICfADuSpoGmzDmmsafQ1HOhHXH7zdudOfBvRVPcp1PkZDxVNah/yONA=
sig: NcZOh64Ss4NClH5UHbLg1DZLhu8LpcxdcoGRzOcSVQsfOhYaVMvcIjwr/JEL0P7yrTvQCN2Yj0NCq499TKadAA==
---
entry: 139
seat: insurgent
do: buy t493 in mazar
prev: F071Ln50RAU1gIUsueuYhldugvSkvtJcIoKVu/pkAx0=
sig: lwUA+5Qcg+R2ZcE3tfdsUmE2wVI6lG42H9arU/w7/6vBPizXlLzuf0K1RBSmHH++rQ48VlFF9ROykfzGjs1OBg==
---
entry: 140
seat: insurgent
do: buy t491 in kunduz
prev: abA54Vk2A5pvJfQo8I3sKP31EDxwmYvCyiIQkysJtJk=
sig: JlBmWiLVd5K/67gIKkGOF3nX442JYWOHCVyEBF5bTORNVw8Yd26/PZrQi1FWZAYrVJHASrwzfTj2P5FeARhXAw==
---
entry: 141
seat: insurgent
do: buy t494 in bamyan
prev: cPoH85W1/HJ6tX5rtRAeIWHq4UieNankvtSY/0xS620=
sig: 4bsy5j01AciNFg/2QPdnLTX4U1P01VI+Hjgw6oAb0Z6jhvbMQkPtgiB9UlazyvFejbYQjPtj9wSIpxTvXTfoDg==
---
entry: 142
seat: insurgent
do: end
prev: DP4A6fGQgjtKdPbYAlSINa3SDjSYcyfnUirux/63NI8=
tokens: QLiWeGtDkVHapB40It6C6dCDVAHmSI8lgOUUfwVz4k8E0ISOFeXwpAvFVAOX6JaNb+iSXpjG343FXbnn15JpASL2yzRUNIMOmsNPv6lYO4Uhz8rhayZG4HzwfQUjnhMl5MyABdQxFExx5NSRWDzcJ2sls3V2wjIyYtebAhpmfHTOuitAeoN30fOJekzC7jH57Kagdiq+hAh8S3kHG2d7S2L2hOEIJm7f+MtASvR/foO7IVH7eLg0L7s4OdeXcxBX5GpnQFQm7byvwyyZGiYjun+HcyDv8Qi7hbCZz9UU4z02sO7K2Y1CRuZu8Q0GBtI+pMpQSZ9S0I5YBEvYtfe5Jg==
sealed: Q86AQeMwW/yuxOsy9zdXmZPtbhf72BxN/IReR+5A1kNQC0m+rHQVYIOC3hIvUqBCAhoFUqlA8P7wm2lmkHbV92aa5g1Mun/U+9iF4831W9Q=
proofs: AAABIAXLVGTmJCHtMS1DmAGwl3YoyHJ9Rf8UCgsqIFfSnvCEDC0C2+GqkqOuTeb14e8mbQx4j97mxK3m+TP13b3Lh2APbzNtZDGks0yJ+g1rt+sFykPL02Ix0mpjaNrDncj1hwCOk/F0y32ptk+CCNpPlgr1T5S8SwjuZ8aAVBr9bk9BD3PyZD1p/p7PMuZHUf9TLBq+ALVRyDPlbeJi+lg/6doIUN1uvPt0g8N1RUSO5drlugn+iPF+VqnXTp152w3pdglLBNtv9PwvmV7HoBCS5tWY/GlAM4eZcSpG/HpO3O6IAG5O6BgN2Sg3KpgmUFWiVeDgf2K1j6Yxj65SCSDoTCMJ7ylG+nz8dRkyLPUFqlUR0OX9GT/1gUrw7Ex62IwerQAAAMACMSnbta+ki32Qg6tjLNSnZAJzNzr559UFg5ibmwzW4gmgMjKqg9TBzEe5miX/ErZMxiFt/uNFhcpd7fBoK4C3AMry3cnaF9cVxp81bQJz1jLkCd9kdsGtpCerKVcEitMGy6jCzgJjHOBELahNaiy8KGlZLXB3GyoR+/njLE3K2Aqpsq+1kuR5jatiuv1HJ2wnWklZVfTYtTwBiRW28mU/AOVwGM+kOYXmF9/6m/WwdY62yAKLPIDAjBQ0EByft1IAAADABxiiFYzEp7Z3VogXUkdxW2MhKaPrKhR9dtL9fz+oBvoHbwCRq9b21a4/c0jOPK2xiv315tVBgk7eUMtgGzi+gQBFX7UVOMco62Gb4xk248IdQX4ltYWPFxh8nWlS0ygsBqEyH4y7KH4b+CgtW0gRk+1DyN8tCnXg7LvyFEQ0yw4NQwsOtxxh3kZaYylMopNt/DkB2QdWUMCKh+9I2DNXawdV+IYz+fPw7AgJHvEccaxJs/GgemPpSZTRmeVJxmZMAAAAgAet0nOF3enkece9BOWmSEFuucWBWSzrcRceAfcPIOh9BTqUrfpudZeOjchzXndK56drEjWgX5JdEIfaJfpFYfwOHeTzbjEx/SDXccK8fNCkbRWe/iKXKouraDHoI9odCACLnRVAbv0c8L2crEO+lyXLNep5EH6Q8ZNZU5r0ZuiG
sig: aFwb//hCrnzh/3xtjbGU/lNiWyLbewAnHO00fqAOgtJyQ3n54R+fWcmNlFeqgk/skEl32r5DKrpS3uaxplePCA==
---
entry: 143
seat: soviet
do: deal
prev: hvwoceBp4FcqAINCD9G3pBWZt9FNxyqEiT+nhtIPkZw=
cut: +kHSuRp1zqmGQu8mIHJ5krmnW+N/4bLz0rynvq2yOnI=
sig: YCO+vDsS7cORCR+ySxZLM0F7vyYcS5Q4kyQyyAIwDgEbHULuVyYCPvv60BJWUQrWcGYwd76jGcoawKXyspydCg==
---
entry: 144
seat: soviet
do: discard t445=infantry
prev: Zu2IkFDGIL6lqB8+SCmmzy5El5ihoJanQ5G82qWv2kM=
proofs: AAAAIIBTo1ath0EMYI+dV8+5ANIZ/70IGZyXChCAx6l+mxcD
sig: EU4R9Bly4+d0n8UlrF026ClvUOrm8L6E4m0MWLYZKKhyilr3QyqJAYBv2UEZPHhk4ubhCbB9wipiN1Wws8ArCg==
---
entry: 145
seat: soviet
do: urgent
prev: Dm3bZUExvpFzyvjgBhipN7nS9jrQ11SdbhrJvEMJTJo=
sig: dWTSR8tEjaIT7abiWPczWlu7lVXr+ij/+z3VGTjibtp7vKkiSeyteOC94NN3cHajrZaDWIFy712Rd9v/7xxbDA==
---
entry: 146
seat: soviet
do: move t350 along ghazni kabul salang
prev: tIwZ8gmVGwPA0oK/viaebn8NUe/COGvaIw+ZFzAcRKA=
sig: 1qouYvom+D1t+R+Zdnb2nHlYu5RkbELX6261PtMiPYfhvt+o3loVuGqO570+LK4O66vm+fznZUzZWqfZlnvcDQ==
---
entry: 147
seat: soviet
do: end
prev: S5fFDDmIVeJuKNrnEZme/agoV0n5e79qlKXkjj8U8XY=
sig: lmsLssK6fbHtP+AFv3RKPA0fJphUvV863docf47lRVz9/ZfCMitxHrze6+Kl8wOxk4IhdlF1y5VH0s+7selwDQ==
---
entry: 148
seat: soviet
do: commit t350=draf/mobilized with t442=draf
prev: U+ErDBGkhBWJYC0C+sA6MfEAa2Nwt5JL6huyCDwuvks=
proofs: AAAAID5uC5zySsWYwTWY4OqgXfNwe0fm74YfT4m5KwcKJa0B
sig: WQhGZUovHz1Sj362RZjc4EDl03Q6NMqtqR8SGL0qJqJdklfkb+PGPt63PIoQMSb/8BIlAspzGOnnVmbPaUTsDg==
---
entry: 149
seat: insurgent
do: mix
prev: yxIdfViyaR2oY4XFP79fuoTv6qIf2PmGzUXkzl4d0TM=
tokens: QlTyx6gtqteRXWMFYyXWtZ/v63j8tU6GdQ/F07XFZWBeM9WVZp5qIWO/ArquP5Jx6XErBZvYU+SiAmOOJqzXEnquz5UdWBTRHe1l4Ivh1KOayTBU4GAXtD9Btveh77N5LhYoKt5+AatPIXzW2fgKETSK5NsLFZClUus8j7wzImJKBQw8G+vFGxJVft8ZI/nlKVXDN1Jr8wPzJ5zHHfHGVZpFuIMn5JQriQoVnh76b/EyUg3z+0A4Y1CUwJoYN+xR
sealed: Bde7VyN1JKziy5mNAPCqVKF1OuC7rX6v5uAhZJNKQ/HmwYmWBItw/xelQqnugdIomGUto6v+NgDctyNUpEhlJEs+MJPmflrTZEWwchyE
proofs: AAABgAA116yP9W79MCqs7TbW1RarjScw9zhvrPalu6fxwnmWDUwqZ1xivhc+xi7PzhUKv1Gkux++9qHAsKxS2HGV0AQNus9cvdZinNHtDMiJeE84UiUcS4cykCXVJVLMCJZVcQy5F0Rnd0gltqQkcrJdYGTz6Tc7OBlguKJp7vuhjAr9A5K91vVaBSI8eZJW1JVDsL2DsyJunhit8kgDlPNKchYDDwmscuRaHNIHTVNW8A+iqCo1k3niQBV3H8XXM/zLFAilEx4r98GslSkwI1pHXn1f+Br6d5t43jWQi9PMr/bkAXDwBUVtspUqBKVT2cqwU+BVKZpgGhAG7EvWT73zzrYGG0wsxf7cxY3RhZ0WizHHM85iY7ectkNa3oqxj/zMIQIb8GRxnPncrduEF69vlbnO1+lixNEHSJ/7igAQLo/KANf3oHVj5lMd/LDwFa7WsN7r48OS3ShLOJHuzKhkL1ANsx6v6TwQBNt681Se+2lM/6tz/GDqnpWgZHJRXycoWQ==
sig: RB2/DgNWosRdBajPsMaVZzI/LJVe4sBz0SMvV3TOnjNebwHcASznucihIIbJxJxK3fm1wwWqGYUnS69M4ZPVDw==
---
entry: 150
seat: insurgent
do: discard t503=sunni
prev: v269+lzTfaxNk88Sj3CxtE0Pkd6lUU4iIcyu7V96Uxs=
proofs: AAAAIERiLJT/opH0fWxctG5PUprlrZverkrof3HoMH7eoasO
sig: ZzFWe7qkYOJYuwawsr6Grd/mul8Q51SDMBslZ6Q9uwAeQKq7N2XE6GfIPh5v7Q7k9QStouvNhbysnRIqDgo5Bg==
---
entry: 151
seat: insurgent
do: remove
prev: ubLrS21vyhkAc9eFPzvnlOxhuAsC9yQxj/KacJ1ElSg=
proofs: AAAAQAE0E0yaCLgMW6XmCdiLLG8wQmkt4Wvj33V2gQwQiW3dBq6yjMoUFKVcyGdzR303LgHwZwaBbzHmA0P6U0vc//U=
sig: JH1i7bUlHVXIQS+eU+aPQsTiQlTvriNeRB9jaNf+INw/OrdiGhybHmHe7yT8cpT1plbbOkfBvIClKeYzZrOmBw==
---
entry: 152
seat: insurgent
do: commit t328=lashkar/mobilized with t508=lashkar
prev: Y7bn91SR6uNg0QtcUINi18YLDvgn3bXZShb1q4iqz9M=
proofs: AAAAIKX5ZALJGaPiqyKxnBr1oUa4/mmglFNAs2onIcVMzLUB
sig: nthCUu8yPP/6OzSBnhWMtvjkIrOfciiJ+gSGU4+TXYOLNZ9KEVi/82YYHCTuswGW7gRWXVlgiFwFEOJqjFddDQ==
---
entry: 153
seat: insurgent
do: pass
prev: /5+t6EsyAtVhs9rFaqY4tZRBnrI268I10/h1LeBnTAY=
sig: x9JF2vKVYjF52uDccXk7jZ9VBAjkecGvebmRMecwsghndD286M8Pd+XkCrKfkLiTPEzbdoZqDK4G9ykxckBBCw==
---
entry: 154
seat: insurgent
do: lose t328=lashkar
prev: 4E6mIDgZlijZtLFMqytSD3FDtpZ3reQ9XdNRwW2Ryvw=
sig: MGItls+Y1RbbOJRBSd8lPQq5FKV6rhOyLHHF93qybLZV+KOwDn0Ctsz0gRqgnQZ6mayMuzmZko8yvd4NiPKaCA==
---
entry: 155
seat: soviet
do: deal
prev: 7/3V+H3aReRhBxsXfGfjSC+SgzDspgV+gTxBWTPFLbA=
cut: Df40OYVHZn0ZTt1zHddYuB72L8NQi1GZTjpune9cBTM=
sig: 3TTtHDhxlauP67BV3EaKK2koMjTPh/vX1uOc4n8B+gzOmoa+OhhS1cXeW61WmkiTu6AQsTjoN4BWL6kndIdDBA==
---
entry: 156
seat: soviet
do: draw 1
prev: Af87rBaz7hG+nNO5sxJUQuxTtCrIsQebfLdo5mBtb2o=
sig: QkxjTAWTQvLinSFDB3gEl3KD5XgksocwADE3a56GOWVHK3UeZ7/Hp3VvINnhOxg4OARQwOF/8CzDFckIwCO3Ag==
---
entry: 157
seat: soviet
do: disorder t449 t450
prev: O4JKQAhTGuaXN4pJTLm+FychFHNerqCPKW3WgiguPb8=
proofs: AAAAIMgpDsx1x+ydOHplFNqCJ6M5cJolMIWkl8lf92Lr4fcMAAAAIG+FYZBzE+RYT6LRlmxA5kmtZHVr3437nU3a/pTvDO0BAAAAQAfjW6986EyqKfqOSJwcIQZLgyN6vZ+yejf/rRhm/6NNAOV2QIoVY6E3gGeE4CEFh1oyQqrLz+ncEqDHvWBUUkI=
sig: rCF4Xb6rvqc17FaZkbbs+sCmISecb4l6m3go0vLOPKRameFJtp5hDUPlTILgvaj1L2sl8VNahG5B3yA5ZBTZBw==
---
entry: 158
seat: soviet
do: rotate t425 to turkestan
prev: gV9LMUZq9X1RCfHL1vClE7plbP/G3y0wLfoPJ3IJEZQ=
tokens: Pgn69g5rTVbXiv+aEdm6w9BicPBMIeqD+KQWeNzEdiao/JPJWub2uKP21GQf+9nzp8rz/RPmCC3SVwY+41j9MQ==
sealed: uIyed3v8/oj+UFqHHr8z1fgs/pFJVjXDABE/+9lZU+KqOLwqpHSI8pZUsvX2kJ2xFaZsdWwKj+/HfgYCADZOUZbSGL+OZaxsz1E=
proofs: AAAAgAJJOfh6dSTmSRYv8hyW1O5ATKX6gfQ9KI2PpMpDHURcAjAekSXISdSwtUmZuj2uOMt9o43u1/YItJYESW4MmRwFGEVFHq1XkRxmvuQTf6ZQU4n4G33D03egR/2sN+x7ogJaXU+yW99gzUaJeC53/EWy93qj7JQZBsyHaqtbtLr4AAAAgArUqEvEOpi77h6XQ+WbEagIotLsCBOzu69e24+HyLMdBC3wOf9ghINJYf4yFp/o2RxRu2DJBHqbQfMlQQj6Lx4HyzBnh2fi4xvecNesY9isviCI9ILCJD/OaifHfAMHlArWcy990o8XOae40XowjspVr6oYkfDulk2EWh7c4apm
sig: w9RnecrmcqZAt6d5TIAwOuxpxuhtuJODCri99XaiOCCYps3KqwaYXDLA7xZ1xr8wrO/zIuJUTuUcHS5c/iRBDQ==
---
entry: 159
seat: soviet
do: disorder t294
prev: JgCEV7rzqyIubc7R3XKzUj9GTP3kGdtF630K9BVzGjU=
sig: VNpKmnzCJq+4wTmlS68+sQCzv8rIjkaDAPrK/KOdI4wgP9a8OicoFinYq+wzO1PkmCzEp4qbT1BcDL3A6FsLBQ==
---
entry: 160
seat: soviet
do: shuffle t213 t218
prev: qhg0bT0qQZYOlaDVreBhVW1sQ75Pq0ORV5F1G3BSb4Q=
tokens: 2PApZiEgMYbdYMskX103WChQrbQZQQ3iwB6vidIFMViW0fmqyls4Qnt5W1S+GHLQNDkF6br9niMeNmrSbr9EcPT+8tBHwIo4wcjho8GHs/pTrXm3UZu0ox/NCPgbK9s6ttF2sJPn+b6YFtlXjuZ+2N8Y+AxX2nLo/2QX3I2BuAxArPM5E3SkiJXfempVq273keiWCJzLS92RjrhR7HzpABqt4WPHbs9TvkFBr/YIgU6GpxOkz9thPysRjRowyXkpvrw0JKrV1e3rgBHsISHz1CofJWWlNPfdN9j0AEU3QHOQcGA3q1dbnNiHydAWShkeGbcFIagZAE9Nd5U/dpBNSx5namSlf682QSQRdXE+1MFBcz+H0gPa8Qyt3H/XhSt/OlVrzjAp2GE6CvqnPSidpkvsrmkX1k1MDQP2faUI8jZYpRgYL1d4rccPtrihKtOSIxYhPLcWXYv3zRp89Bh6HRTfQfq+/UCGLuH4q1ojBTRe2hgww95c3sLxZwhILHQ5Yuj4FNdAAB3LcJXa5WfmSRSRZHN/TzGzz0UtF8RfD3P8g+HVmaWWVgJiYwBuNBSuDFRMuunx/STX8NMyVjojNqBYpdhEhTpnTSpoXbx9gZjZHZTBw1nKbuWDMZdD6vJwliVSyfPuP+OiZIOWtFpTPrBg9YkjDRRRP1MAums4Uhi8PEPuyZAMT7A1OYc9a7/wMlHziAFC9eMRYEH3VmNmN3oUK4JQVdrpqeBWm0YkrcImSBBmwh1+mN8PAnT/nDhn+tLKUVmCnqNXYLwxAA2IZCA+el6MdSlpsWQmthbHimROx2pQ8PS8WqhtdRQRxhWIpL3Ql2P749ulkcOdD6TYPaz2KsMDoxWhBAeTVatqRqPM08Aaqw+9uNMl/14cUw5UJrTC2jwlDd4k+XbyfEyykORfn5uqgpbKAzzhvj4ZEE109O8RzP9X8lclrMKCB7CxyWJy2dzDykZ+Gu+d6MX6X1AKl/V2UPp9ENF03Eo7bEzXCUFQAhx8SeTfoIaW0JVfpiPZOt52P9COeM+SPwTe01SHb4GA4Ot7f2A40gR5igO0/DOpq7TB+BMyTlQGvgvQj7+201HXUlsZIDtzAz4pQWDm6fvo1VCd5sqxUVRrjPkgKI+Ga3tSe7nbHzhgU3RjrmClrpSuflJ5EM2cs6ZmOkL3StxOLniPLAtNpN75JhQ=
sealed: 7/bTTOo6MpuBM9awacvP+Jt3Y16vgvjpfLRF+b3sFPPt8ybEoSHbgQ4F+eGRNgWmoB093tRagcjIvg0zQxO6r1ZIvc2CqASxY7XrVSM7VtyBbGxbxydgdYqteOFq2G1nZGzWBg==
proofs: AAAHAAMy25NFSlzKZnURDwMTli8MquWLzxidnIUMHOc9zy2iDoeU652Lv4SwoJr8+8QUPpcJKqG6vJDzjByZaLBwR/UN3QD1HHIU5/vnHBOFTV0CXjppWwEP8jQ4IvG/CfU0ogqVSrezDYbvjXlGP19mUctWIXX0+lvBlA11dzOVn8nOBvz+ihDSD/g28OCvRwVNhh8WU8v3ALHB6B1QRWI3rK8IUd65LWTegKPGJFy5GM78cgfQGM94NczaU6PWCuqzawVT/qnABGoVrwSSmQRRLNCq5kH/vVb5x5Cmxs46D3wMC2XuCdAVWFKAdcUQ9eda7q9+WkTgj4xRhCCyfC9sGtgIGZeyd5m7LFwTp8V6xIIpF7fIyt+as1qH1TS/jfMtyQer+NEFWzYPjI93aOOPhqKEif8cT9VEb5jjy9B0Vl4DDtLkZ3bVYMB/eOhZgNkj16CRnsS1atGMRFrMXQ9zgDgGrCu3oi/U6UaSCjG1ipNXWNtiEmXVSf+SH5sXN77RGQTfHr/s67eCJur5I8WU6uTEB9xPko0tEsU/xjbigbiLC56yp7brJ6HHhAlYrYkzxd43nL1Zah1e6nBZFOwPdjIOKIenJKpRViv3afy1IIhAPr6xRhW1S/tEX/6NlyV3FAK5RYZ6b/2WO41hT3CmyOfxEZjD5Lm5WrZ7kwkuUoZvCUydU1BMiKkL1AgrHkHy5Ghgw7D+X1nIuqnoNwphhuUBYeVwcA0AVSnOwsqpSc2gBB9mPs9lJkEVStFIwwuSzw0BuDzRyz0EZEqPM9cla21Dhsu2WS/x/syQOuMRz2SLBT3nZ4+PjTrLiDXmg353/Z0aaqCKkWTHyExilUSaL9MPRLVhXdSkuejjRhQpcCArHGNHskJjEYtFB5peJqxfMQRo/E2PP+RcLA+FcXhOz6qUQFSOYap/B+PRLgTN9Ci7COsusNYoFmKEtcaBacv37fvF8cl1DU3RX/jYD3gw0A8DwkLK/NnslGVqgtyzuHT7baqwl1U75+pXd/LCtJ9SvAXgwLN8kxassNMQWg6vQw4Yy2I8Uwl00BPrV0Jxr3kyCYfhWOuHvKp1iTfIlUqoyH3GeKqcDBi+oOdX3DlnJ50K0M+CYcEXlInHQ/bpbGPDp0Q5IJZhRuUL+SC6jBoAgAZD50gKhordcjaZUSulcleKSzfEiYcz8rSE8PrmXg9XB8Hl9aDwaYLyP0aA4ZA10VfiP39+IHfQyN1b66Va2CcLQcBTH6RwMHvIO+Tn6pqyEASkWNUPfogU1Lw250ahpAW5FLkMCb5KHClhEnD5yM3CILqmPundbAIe+oKFvubgDshSQiNnIFidsfuTYsacuvsR4gGfT/VIVtHV351IIFgBJl2yNY5Grft4RVzV6D0CgNLh1CbtKq2tAG1F7Zvb0QEh6btveYPeINTrb2+irZdSRsbPAQv/urL5iGrKPRqOB48XeRO4lYHAHEbQCl2kG/5fVDv0Fe503k2xP/JP/yYNor4g2yjaz0cAwHBVRLg+TnVHm/7SOfMX0UXGHTep5wQeucSDuZDW6cAsBGmd21if7tdmxi9F5hCysmMrpUnkDhFeMS9QbgSWPviPDVJ2l/3VOb/4gxmC807Fgh76recDExg5GnXZuQCYkJSWEe7PL+qJ95t1OPJx4MuBR7UlyQIpSbxHeyb4VBD3ylYjsgFZsaP5yHkTAbpleLTe+BBqBXVSXd/t9jZpYM7QBcMsJRFHfWnHzrZTTWzg3WCcxNEMZzh8BcQRyp+wiPByNPFcUnsMZ44K6JCa42g70e/dBQVk/lIcDUuF0CWPR07srqApryDgbCoKMblf2URAjFInDAtfxAKfUdM0J2XkB6VaycMqAEHrxMsJ+7G7U4ETlDkPd3alLcF72OUQZHOW8qdJgNDgoFKUDDgr3tfKPrbd7AayGp5SVOAlOVlzSM595YqI5LZmzfZu+gD1TNYt8X++CwSDdRw+hiWToj95auJmO5RZK0bGBm7Uuzqzr8kNE2AKBzfui3huG2DlsmLRnSMt2NV2EdwRMmhY8muZeZrp6g8l57pNKozJqGG+Rk1xPYu8WMg9KbwWIeCvuUhAicolCD8rp6bPv7zBJpJXk5j197cDSsuPtFNdJ40XIMimEFMI1aeW0BPKOZ533gauuJq5l/Q2LI/bVWCCSzh7OfdZJASNBRec3/Bmey3uW3NuKJOBHwKpgCuzrnmzz44Mnm80BsmPK7rX/cSgqxyzzWaFeBrHxlbhq86fMas5GBmznIsDiEQuZXmH6Kd5W3EZxh/EkDk7IwKVSsBEHU4IPvq7Xwo6dkBUdKlqFdclQ/oS1Xw1KXxkxYNiUTEDLCchZ38XCr2qvruGXZuyxDvz3nIxnjvy/XqgGTpVZo1ElhB8x/8=
sig: Pc0FWz6odp72g/yrX3F6ST2bEKwvIZ1YZX1QlY7HqMXGvJMm1d783Jkc93XWdLQ07tT/ffSi/ag97/VQYo1uBw==
---
entry: 161
seat: insurgent
do: deal
prev: JRxfZ1NeNdZYjTQUgv8UJ6b04mpzj+cCak6ZcKmpliE=
cut: RMOeVAJ2rGCptC+4ZVisUrSix2PtlGakXeopVYvFY18=
tokens: EtAsgyaznvItWNXhbuGWdA7rlrnwplok+PIpENVRoSfqjJis+NR7lK/d03xYWjF5czEI+LEbtbAruFeYgqMgJ+Lh710dzP97cGCiGsr3kdFH03DTYDMxRmMYKYXVVr1DfFFLVZqu/M7YLpI2z1qxR5raNJm36zxV0aQbBYMdwxcmaiUF4STUAsHWaQyOXtzaFEJuKFgosJgXYw85udwdHO4qfDnory47HoMPrpJwCiCk8rn7gATWdQXYeWqywOV9
sealed: 9Gz7IJ+xATuyW+8qWjb5xKmIiTmJOG3JY+UXcMeSTDGPU1vfRMgT84XgRHv2rLFWIoUo4ZVf6mt3CSQ38xfrQyW/+n+7leKvjg/wslPK
proofs: AAABgARu7btEXo+jq+foVKL2fm+qCFTnaLmlBeAMe2uzv2y4DgqwQNTmAcu/XOJyd7nhWjQhnzts7HEUMkyaR4MOaooKHxIIcgwM1Eu1rxrdaN8Qn/EqELjOd+Udo8H1l46VigRuxJnatxFLTZuiXQdHzYPz25clRP0+w3KXBKD1CIUHDfce7BeNoqKvRuGfwj/PGOShwE/WAEJupLH0BSy/00QAGMX1im56hUtNRHZOwkuazbOAqES364bnmZ9gGAl4MgItlk/saQd1ErLQmwny3lcIU3Wir9uadz4F/tInOL/wDxJybGpx49OnAnZd5te4jNAPxWxGrjlwi3obNzH8n8QNBBdXmEeb1i0PzZfbWhKiMre3funaIalT+/5ud4pM7AgEuQSpFNkQWlwfvtw3onlSM+nvUzFSe3EitONgmsTxC2a6j5p3GTB1mO51oRE1w1pi3EotxgwukkSngUx3WWYDKM7ighNUjzy5vNAcg1G//AHcXn3nG7Ay6YwB/sz6ow==
sig: 7eN8sbPPoWqnUMTXYIX4Oc8CAxcRLUtMe5s1KO4h/lB+wzBgHhuOggAJe+HSnG6dHRwb4FV5y+OL3H9kdhoxDQ==
---
entry: 162
seat: insurgent
do: play t541=cia-intervention
prev: 2DZELisPLoowTY3nXmMjpoanygkM9ATbpX651Q+R6gc=
proofs: AAAAIP4KAkIhp/j5yDXEC9D5/9dPHtE97yYPeQu0hw/coZ4K
sig: QGpoC+IYEcH+5WcYIABkqWs8mVusvsa/MWlbPTWTLJOBmHDcH07PNPzE8MdAMhzGY348ibmmMOLVpC1WfiwkDQ==
---
entry: 163
seat: soviet
do: deal
prev: M6AfCEc5ihJIde0OjnKf5vjZ6AIXgUNCJ6CWex6IV84=
cut: xLdAZnHqN4bd6KSaWn9Go1IGcVviGQ7TDXX8+/XLIIo=
tokens: dnaHUr/yUReTetgmkDTBZ5J88SgIM+M9nXbPYr9GYD7KlyR9hDLXx4ryABUwEgxBD1O/YXin4azJdJwi2zWBEI6+WRRbvp7YXkF9BaOJuKzzYWYzYcTwEMKKIblj8iEd1sj21HNU9cId7RMka4sWUC4S+nxOrDVA7VDpV5kI7xhqiE8KqsZd/L4sXP0vPk9cxeajBmW53l/L2vRLhjGRTriQgTz79GItyd4pkx9j7W4x1kguc2IBfrmReFR1ZKlb
sealed: UWkJtQHZFVv0/SgSlyavXu1X4XgFpXWp0VbBuYV+dXZnHOaTwf75bgFMwYRGL22Fvl8nwe/9cggPIfamQ8VDNJlQf5ztt7nfWp87Be+9
proofs: AAABgAU2MxopqbCLhhrljA1dumToMhJzMV9JBARG1LjmKqxVDs/yBoAdjwvN0dkmwxdYD28N8jW32pzvZIwU1AL08bUFXFboUHDynuYieEJhJ3h4cVUQtZw0i0nAQLZ3SozWHQFw1+SXp3uIYujM1fJQH6XywmNUiouBYndF+pCbFTP6DqGOXkKJYROQ7Bh+w2QwAtvzQxJnlkpGc+odz1x/WqYK8ZJQhzix6YXOQfGCzKd3Wwrpck+VCbbh0QqnbO3jvwAup7wTirsCdgpnEsd/9u6fUMQP5kUnya3QKxOfEkidD8Z0rmGXo70wnhfO3nDzFMLNOxt7tW1NKeu2X4UQ/fAPw3jNQc7Pyij27X7160xTfAMCYsM9zRhAMxCmD+iOKAbRwVx9DYpLY4va/p8Ft1hKWpb0Wyep9x07UyfiGQY7CtVakZdDL2Q52ZEwKiKx6gzVorneSiT7ohD6DYbCbcQMxL8SXHLIpWcNwWgEQeabVd2s7Bjr4ClETRaKbtgi6w==
sig: nd94J6Khnp1BJsN9OWXtIQMj2S3vRKFRX2vt+JRWxL/ihUk+pCZbB6M/y8p8bHlKyrouPtngFuSL4pTFdYoKDw==
---
entry: 164
seat: soviet
do: resupply discard t548=infantry t549=infantry t550=infantry
prev: Ncz8VXxuttm+mPnSAxNGGnqPbEUCJ93XodFevZh2wE8=
proofs: AAAAIDyHvPcEi+H2vzoPmG1sZcdPy6HR78IgYmy4UZmlMbMJAAAAIH2kIC0Wifvx4GywCNSZDGunEWQK6iQ2UBTLSBSmGIMMAAAAIJA1L1H+znUKy10bYuAOdk75vqiTJmBwmJ0xhQs1Z1oC
sig: 10lDBbIpgISSJ8IdaF5ilmRxN/rA6cnMyF4U7Em7XT2/lHq4cTOLfp0/V2HWWcju6zUYfE1U7Mx/0qfvDgEuAw==
---
entry: 165
seat: soviet
do: buy t296 in kabul
prev: hQZrmrpVM1x8t5t18eIVysThp0zOymv1H9lTK9x6s8c=
sig: PSAB8exMRt4o5YdKknOa6KpicYXbb4rF7AKWg3QElNd+EIstrviwxVW4PNe935TYV1EzIG9TfH9GICdWN5BvDA==
---
entry: 166
seat: soviet
do: end
prev: EdCcRbaNVQLKQ152LvGyLKqiYNbnwP5HUxOV87se5OY=
tokens: NKR8XgjhEq91svw2lpjIpieY3NiVLFNpeuPC6WgorARKOivAPAtUKJ/8RXQ0AV+nTqiy/tbeAuA4swJ4LumDJA==
sealed: ER+6wv5f2ik79PlB7AKbJHU/hzwyr1KWdejZVI5wDk8IZf6p2fH1R5V1dlvAgNMEhYV0R0NZw4xYR2p4ewLJK/0zEH5rkRloGaY=
proofs: AAAAgALLyGc1jthk4N4hVELJpB+W3L3D3VILHJveVUk1HxrtCjr0M+oB11GzV344JIM83DOIjHhbbK8IwrNADyaAoKcAAN5tEJ+zgYUR48HcxBOGoF839ELk3U+DI3F/nWFOnw2pRm7Fmbd6lkpykVsi7k66r2iDvCt4grGe9cQDFSNw
sig: /KGjDWuWk92IkORxFe+D8xa+r61KmSTRlg4B9ouCXG7o7V7J4nw7FxcSf9DnOmSZmIhkeFemUC5A0dRvmd6lAw==
---
entry: 167
seat: insurgent
do: deal
prev: R2r8U0lPbHhvaImmAyL+hdVC8CANCjloDePUPuT9pkU=
cut: w5xQphEVwVpQxbg0Qy6H6q3nUQ/4B0+EGtAoU8/nm/Q=
tokens: 7LwBtEKmZ53UeJZElMKno8oovAzlcKr0+Ap+Wm2FNR16ZhJmTTxf7iwZNi/L/+ydk+k5TQYLa1Zrel7Ve8QwXNQS6sttlVP5tzljNEROcEDlbmFWgmpwPWwictLWvOErbH9lISQwdIxRgrPlvKn5xeAmOaXpjqV2n7SZ+Trk5iWc9F9WieZvBVnuMCqObLR8Xpx+CJ3q9aXFMipLBF7ue/AbVhRTEhuZqrmJh7agXW/ppo9LGxbg8kj3BVc5bGJqdMNb6ekj/0XpPbrQcnK3PHqE4ffGOeluLCmctJBERjKK3jm9v9dZbdXILTSRNy9MbHSQDKQlKjcZr1R/kVDkZw==
sealed: /zspHuPLDHJfPL+EJQtrCwLGHNWEo00ydtRFtajeTmBT27WpyZVAUZtKD4p6z1ioJcDKQtaeqqkxX8pYl6RTWL4/+wf3pU7/M7noNypCMYo=
proofs: AAACAAPBW9M8hntMYJC2rBaOYEcaG1ba3K1vhqMhx65HY2MOCT+cjxYz0H196gRypEXCe4W+9GHU+sH+HadPbYU9Ks4HGWUoeeSjGbv4sMMMNJ2HeRBH2M+rXKhjdGgtfss9rwwS4VDIMiYgo1ixAZoM8cB9uf0Bvtn06cnWHeqX/nFRBGgssS54YXSq5gMZgCe66nin0XK6DxILya/pLdIh6H0JdsCRv1xRjwJvIm0JPCbwjGPM6YlK0C4OYCfXz13RggfDiEACbwTGvISMdHBcE5rs1eueQ5ZrqMvrGIDaAwJKCyZDG09+RtxVJ3z8AwQoaByqcdOmoK03dd5DT5OopOgFqhpRviEpflNWuXnGyiu7AQBOlyk6k5LFm/Yz6j+KpQbal5iB1Mj9yG8JYsk4YNweJglgCURePO3655tZMik5AtncGe9PDOLUOtR82tnz42jPRKCawSCebjNx+1SnKukD9NzN3ndGsUFFQ4aNMBVW+Q9SRglYmo713Nrr65T+BwtOU9nwNobftZrN9d4hZ4KwIO/Y4HLfawQkK9xJ/QlmDscG/t+EU9ER3cBUmR1CQGN7KH8uKmbnKoBtnKNn1eINNxqsNew8fu1LplT53qdLlfLNFVrAat1iRuW7O5Gg4AkZTKjCnbkTHViUjc3Mw2qqeB009jNp0Blq/PrrShyM
sig: ALSm2irHQPXQfjx2+RNIKowJnTJBh3Uy5H40RGiM2GgMPtg75r8OgUwYfgkWyYJy6jWHDFhwFIISRyDXY6kXBg==
---
entry: 168
seat: insurgent
do: major discard t554=shia t556=sunni
prev: ouWB2KNl7FbLXyWwPyC1hgRibc04TCBjpJUcYISwetQ=
proofs: AAAAIISV9VvOKGRZd3tkjKcKk0YkMVeVm00DXtAcFF5chCMFAAAAICvwoPihEFQfIngCwLms16xHH7thkJvGeXOifGdVoDQP
sig: ouEQIaW/ueQ+ungMD1vVRY508fy4nNd4bTRhJpvr/X5JrR9hX0WLqToOqkdLcfmaU6ZNPIv5kCl6AERiNdpNDQ==
---
entry: 169
seat: insurgent
do: move t452 t453 t454 along gardez ghazni
prev: Vur01dZyX1ejIUj6ykUvI1KMshttWLIHSNKRLUzyUIM=
proofs: AAACwA6D6g6WsoaxtCPqXFbbxZ6thSH3fXgKj32vKni0RNDTBXR1V3W70bOfz3VWqfT84j3VJGUuZBYsJWy0DqLlGpgGM2VKGnK3ul5lciI+HAtcAGQkr/Me2Euqlo8s6ynmzwwYRZSRqp/guFn/sunqHhwn/BqPq//XHmQYrvu0c127Bk+YYiJW4y0JDIf1jtFutCka3jORPCooaRxF4l82KzoPSd8COK6RvXmTiXM2tciEF0A5n2fuPFeyUNPWupmIpgVrC+TzlI0jYbw4nvYYRGc2r1WrU7OMToDRM9cD3svnAhKOn5tlBO3kdVuo7kv0hpctYN0AF4jLj/UgOntrOogCZwZ0KoaCVRGBjqoCbAPe4lILUilleuR6iMggJjLtSAZPlkt2l2mI3+7B/BhkW839I5Ssb6n+/7WcpvX+rZK0D8ms68VzTCbVfZ5Jr+bnjqzL+ql5tn6QGDuJMRvwgBsN8G+uwTGrR2ImyYLukBR3CTXebyPKdjswaiyggyyaOQAZktMfadO/NlRctAsasuzYadji+QFssndmeHlBMooMBYkvbaHSZ9k5+NhRK+YQwhQaXrtHBMVXQ3odefhOzOkPWX1C+DSy2fM+cIDZJzLKuth9WVIUPZUnpenWqqe2HQKWDSuuFeTRab0s21kIycJYEeFKkMsHXBz8Q+qwaMqODMtlosj8x7jT1Wrudxiz6+4yfE2pdEuVma/M+XmJ/0sBdP57PfIv5i2hWybpBYoYuNk4BRzIgFTj3HwGG0alhA/kisKwbX7L7MNfqTz16TMRcy1gCe+6yAQeqnTuQwgmBAn/eH/pVHYGAsx21fiG3TEbdVT9Crmhf/BGrCmO1JkBdB+44tDW/ZlVZzm3jY1SRLXiAkoUs9leGGPXAJ76YAxPiJAyipK1tggWSj8AEs3Bk6MJxaf4/aI/uzFT7ul8
sig: iY+BFFrp+okHwQTQlvXJHTTlcBVcJ1EvJ8QQSS0Lwb+T/UH6nNULMR78LJXf6mJcLFuOf2MFJVobKFlvnJJHBQ==
---
entry: 170
seat: insurgent
do: move t498 t499 t500 along kunduz dushanbe
prev: OC4iV74zbJJ7xawsW5tpptE+gAz4M8Jt5xXJAuU4Mjc=
sig: nWHNrxdF39hF1RoSs8Gtgzrcy3o5bTyD/k/69Sbg4kEJIdFc4FRbhDIdvTFhTJTjKb3w/zJT9NRFoprUkIZLAw==
---
entry: 171
seat: insurgent
do: vouch
prev: bWuRHWq3T2caZ/iZiLR4/K4y++6phzZt3tlOgGDXP4M=
proofs: AAAAwABoBBk+VFVP2hxeS9a6WsRNO1n6QRm9TWWGhmOgnq7LDXgZeFYuLO5bOu6nDBzsjdEi7RnNNTedHUNL6L5wMt0Ej4jvGw/ssMLCFY2CuzOpUanGFHbELR4oVoeRcO+cMAuSbhyZ33qolTlign9aDeqpwduyqRptzHaVVVW/sAVmC9ZJ8yhlU6sU3AZqsIZvRkbjYT4iOGk90gpukK6a8eQFN6tujSsWlLq+CAASOR4rtnk56MiCE/W/eaT7NgA34A==
sig: 60e+sbp5jBH14BHFbHzU1jMzOMPBpCUKmjj7wOH4c5j4cm3lZEg26T4sjjMB89yIBcaRbuvP9bu2OIwHwsUQCQ==
---
entry: 172
seat: insurgent
do: move t502 along mazar kunduz
prev: xPQ2AyZyJRC+s4yW84i7Jx4StWFthVKaspebvXM0iPQ=
sig: JgDt7jvZagMJmL5SADTCfK5WfPTKAEjfSfFG23aQovf3zv9tj1yT2xaA/QyF7qYAe9efqnANvG/BkR2JYi5lBg==
---
entry: 173
seat: insurgent
do: end
prev: GV5xyYzQhMQSdnkQyjeKM3+d73him+4Y9qVBTWkAGLM=
sig: cwNV1HZq25+yXYo1HmoaJIWRY8lkrdWcPPGf3De4wdN78Ne+yz/qewG0dckTOHDWyDaM70Z65SUwwI2jQbkcAg==
---
entry: 174
seat: insurgent
do: fight in dushanbe
prev: ag9aeNL0mIRuV0rsMkj+HPDPpJoZRtjYkLWCEPg3Ym0=
sig: vEKP5Ld8Q4oxeab2o2W0YbOP+YlsMmafXAiyS8gxloHxuyQKK7c2Y10E8Wt0+5gQuiaEPPITx60TGxETbc3wDw==
---
entry: 175
seat: insurgent
do: remove t499=insurgent-rumour
prev: 20rBrIzzUOOOre5HRsa3zNxxCP5boeoApOwRR8vnxm0=
proofs: AAAAIKj4lDWxz9Ecbr5/zYPXDEM6HMahgWIYCHlJshGixzAGAAAAYATIJrONEb5zzVbFwUWlMkzQBMbEKktWiBryvFCunEdrAkDGJBdbMgIK32Vri7Uo7FsnogNb5xxV7wTdRtg79ecKGSYHGtUFFHk3Og4WyaMQTqthCvtsxlHQIOP+73ZoQQ==
sig: jPuOIiwAS+spr2UYvSE0z1gX+z95t32KGjRj6gCV5Xqa1OMbq0B6nSG1FBOvdeloutqKpkXtX4sDNR49k+RuDQ==
---
entry: 176
seat: insurgent
do: commit t498=lashkar/mobilized with t560=lashkar
prev: K5+gFC5Tul4Ozqq1mZkenR2Z39fz9dabh4ZscgOPnAs=
proofs: AAAAIIbVuiWD6LvCzsPlZvJX1ngd1yhlLgoEq2PbG4r6bLoL
sig: D0s52DKT0sFEOsFNJ0kfc1tA33Y06qGnE9rmQGnFMUHJues+0dduuRpi/21LfIyGTlxfW7pXGorGrqZMBGKECQ==
---
entry: 177
seat: soviet
do: mix
prev: P6TJyjIzAlZsJgT2VXbGMp+iF745Y1JVUBVGmLlLgJc=
tokens: jq95HkgerTZ/fZP3s15DAAqWoq4dx+uoISqoNGKCCmaMXrcKZx85DiS9wKRhskNQuD0gXkpvuAOrAPx/ejXOUNzsCAzYVoPLLY9p6/GvfYAggjgq/Lt8NG/4rsjurL4Q4PNKU8Nf02It1hsrWsEYDbAnU28dZJe1baOky2wIKlfASV/t24+uvEM6sODHf4tNsQYcO4NExHas8IyoxbTNdtQ2EBAddtYHgzumwtkkGUSeFnvO1itbPXk29ZfhBRVt0m9LuT7BcpSAmbV1LPjmnGBuENrc6c90R/x/XmhTLENaVitfAylcWW9yLGFc+d3Sgy6hiGLL395vkvQ9o3bXQA==
sealed: xRXeiRpENIZa2ZQPLRSh5TJJwcC3Z08CScmWdQKM1URv6oi+q32H4OrMBylzoDYSsVLYASjneth9lX+sLk8ctsFXZhhSNkmm2AkFcrzTWPo=
proofs: AAACAAjQlpbJuMpRCPq1nUtNC4OcJdzRCl/9Kt0STefQ9aFwAe+qGfrTWlo+GbFl4lDrLQaZJxi+EqITt3ZlqVyWcQQDmREOmE8OT3Hv7cn2bOiYheKd17gp8/IyxJbCHwAWvwEuXqC7zk8vs+xYUfES0/odhqV/BGt9xrDoo3cgo9rVD9RiqwPwKd5qqisle5oj5z56HIpNUO36BVlpBMjEQysP3YYZB7tdy9YCpt94hqukuGuAw/b3EguO7WR7ouSklA6Rwc+67/YzFqTyBsbKRM9hzWm5G8Km+4HgDI5QIvHBDlvI2z66JyFZVQ3xT7/BzeBYK0xUelLGzb5esejKHkIPsXnwLCVUowuyHLvUwqr16aaKjtgiV/l5v7huxaJJ6wu2TyU16QQrHphBkJ7iCpBcleEjht1nl7lMl5Xyh1HjB5w76bitty7o1vDbHYhkpRhvHf4+Sg+BubOXD3Bc5dAEU4CVk9sCS9K+VjPqcUPuZI2wStR8QfzJyScXZaNmWQjpqiFlmpzSj/gZVxbskjzOKRwfHapkRNvtSYrR8loPA13NjYhznagzG8E/+bzT0q4Bn9juWOPzyhG/9iVpAIILX/pedUsoEyZ2ao+sNiJWjuVJf6mO+GalmrDasuUflATYuoKff+s+p00jaUw5j9Gs9jv2ru6WiJrs/3ofy3CI
sig: OL1jD0qAyPpv5GOboGmamgk3lDPir1F3go19hd19nfX6pbEAHxzR2viIWNK3pEUl6fxKamWedOkAN185RiMvCQ==
---
entry: 178
seat: soviet
do: discard t564=draf
prev: 0jA0Oi4fAWs1J2dn1o2qGH/AC8aTNoVsXJBtcdQm5Vw=
proofs: AAAAIMmjAibYgg+p8WesSVWa+Pu5sgCmAtJvxwg4oh5qXxAC
sig: w41HHMQfScHDonvjymY2VqahOKa2LBj9pDE03fzFZrw948yoqf809/MLW57Z9zJiQ4IhEWyb9VcZ2umE417nDA==
---
entry: 179
seat: soviet
do: waive
prev: 1KxzcJSWoMkhiNIAzXysx8YRbcKtlCNHY8V1JS4kk/8=
sig: QLtFC/HbzLswFgigCPgvEZ4tDHi8l6duhiBCY1WN82rXdQnOpWCdWGPIajYqpViaaqdYT0dpSYISvmsO/I2IBg==
---
entry: 180
seat: soviet
do: commit t224=armor/mobilized with t562=armor
prev: iyZA3lIyy4cUPPlwico7M6cugd7b3alWHZaGQwy3Juw=
proofs: AAAAIFbvaZQDPSLxs/DCgVg3XpW7LwhSN4mFny2nvHCPlBoB
sig: lIlJcwj1kYQ6pNFQcNFI3tpl5X3Gc4tdv4dTVX7ntXD/EkILl2ABjo+GJ5jtmdCK3DstivnyASl0JY4JBFVhDg==
---
entry: 181
seat: insurgent
do: commit t500=lashkar/mobilized with t553=lashkar
prev: NvR+Ad2xe0Iv0rlwGF/FKsh2tSeIUPiyyG0hvU5icoU=
proofs: AAAAIOla+3w1TVLwjS/0NMJlu8onwdxemct3NOqfMyL7N+AD
sig: rm6GVcH9PVxdFQMUSM8V10SvjFYgql2R5Q8bZoTnmE6e4GVIwHgQDy5ikgqXMr1/IKb5ES2yMp1z+8UpHoDQCw==
---
entry: 182
seat: insurgent
do: pass
prev: T0RUQhivqRv/to4+qIagoBoTWFptR21jAFba0L3yqAE=
sig: nZsGHlJVMgwwDKxIsOvALPQNCiSm7wrUyoQOYPfEZO34DhV2tGIYGjxgUt+CEh5eLf4gvLyQnVXcg42Xo+l0DQ==
---
entry: 183
seat: insurgent
do: lose t498=lashkar
prev: RzN5ho8Ef8rADxSeDtpvSmwbF7QDauYM/TCTKg3KJoE=
sig: l5RIA+f6XDJNJvb6uTNuWqX/rhnDdtjRkjjVb1if+uimW/mIjd4ZYeyfsDQ1J1W2VxlmIX337GPyfvMaA0nHDg==
---
entry: 184
seat: insurgent
do: retreat to kunduz
prev: adn2/ahXC5qkbnIPRagAshNKGjNIEQf9y7BdiUqrPv4=
cut: c1Dn4HWbNQUVKqKwvDfuq7j/3uv0UOT0zQZY8Gxfs1c=
sig: BzCI68Lg7sDq3nUHw6re/dRxqPbXJCf3t2hoHF5Knfh6c8H7yXpAydyyHElZm3elIYsKDHHQh+CAruotYEgsCg==
---
entry: 185
seat: insurgent
do: remove
prev: 2MjhSe1iKrHRrDMoRs03UZgzfuAhh/RfALAa6NQUMig=
proofs: AAACAAMMH31vFVaC7TksjlYNCbF1Y/x0eKD/gDadN/KPD4lTBAM01yD2inujo80SkAIDoO5oToQm5SLPbzLWqPUqeX0NR6iSMszJL9odtOiKlZ1inm4TyzTu5Qp1b0CLoxOXOAoMd01c8q/R20rYxi5qo2Wx5eFDbu3qBzb9cGUlu2UjA40LpXzXWILsDZnqONcUnfzQjC70f0hxHosVV2qIJdoFXmejwNAAAid+bc5CJGpr19cbzS42y9hLj4ienMmlZg9xKW8gCI4YgYHnlgv6J257dQh2syYyE4qCQBR7V40gDfv7MXdCFt7zJ6OXuZKXenl1ZpcJUwchYuq1WCH0oesJ7UzfSDKizDiXuzqK3kYWh/eqI/4dqn46R5AmbFDAAwOEc0J+pJC8EFwLNWD1aR6O8kySZ9MYJu+RDWSUrxdcB1ML2Pb5X81RmthFUmkCSaNHuZvZi4wtk8AurKjgTfIFjtenAt2MigueuMIGTmw0uPqJ2VWNb3DstyDFwRdbewgSByrbIGZhz1J8eXOY5ndmTq8+UKmhETERcHbkQs0sDmVoyDHzm6TmCBnhPzQYLGHW0asY7hPT83D2JfmvChwMVok0SsXwIgOwtFQaYqEYvbCBrMT38ONqICFP3WxPpAY71bYIaN85eCSmAKv7+Lr4lX/LqyEuGSiNlk0PP+QL
sig: 2bduH4fmeKCx6hYGkYLHUISh3IbkLp6LO5P+dBmaifxEnc+u0VGU8EbV7KIr/Y4zHZDveueQquBh6ygWu7fiDQ==
---
entry: 186
seat: insurgent
do: commit t452=shia/mobilized with t555=shia
prev: sAJ57rwRYnrSi6/hxz58ou0taOguOkAXlmVgzgNq1UM=
proofs: AAAAIL+pGV78Co1yXFJeJ4cDSJFnqRMTEzrogrq91o+3BX0AAAAAIGV6XpuseuoC3kzS6xCSGqMyimdD9zuvu7elfEHk3tAB
sig: EbmO4nZVJzgVCQDlQQGp84ZN37zOn0E02AeV35R1m42CG6gQIt3PKask/ldZvGhn2W6Hu9tefFnCv6Smo0oECg==
---
entry: 187
seat: soviet
do: deal
prev: Z4t5/N1lvab38h2UOq9RWHQOdJxt1YzJ8zzM+WGJFJU=
cut: 4wpciHMtpYbQnWIy7did93PZ+IfM3NaY4h9tSNWoEfI=
tokens: aDhYEyci4V0WMbiMf+FWQ/rvCBl6QM0mGp7SReqaGlK2pIsurqxwEJsebh658RdtqwI4YR5kAhDjQigt3laECdZUvOZpPCa/vLELYAb2AAHfmimCeqK0KFM/6EJdhJ0JpAAecyO2etLGmV/WgQcnjUn0NBdEGH1Uurh2ud1y/3pc/ikw3ijq0Ig4wLynpH+Q1fBnrrBaJOtCJSUHLgowHtyUt3EqLDGEBRviVg85pa6mbgZPFzTMdAQ4dkxnVWRYjDHQ1gJYafefP44fUMhGZbPGJb8GBYKaX+4nBEbtbCU=
sealed: FzljVwyxzj+x1V2znxGqNEnB398FsaWXKnvL9mSkAhuoUGOCS6BicUjL0q3Cq7c6urYUkw3ZHvQeP36OSCAinm5JozUBPMheZu19XnouEw==
proofs: AAABwAA+r3uY9PENoEhwKJ0Fvw1fztx+qPQppJx7QTMUOXRxC9ma+MeNpFY/ofb1Bi/O1AgmXAVCP1RTpe6ZhzfSqIAL26lsw6jyPMnWxyqsgy12yREKT7J2q9K0HRkDAUbRDgivNdrRZWctsG66lrRNddnSoOf9nbHSedmgxpxmap41CZJEUfiYhonJOg19ptqDpTK4A0feYLHxOS45syOpm8AIC705k0vrFC0jF3NZ3SOM8x0tv/SF4zzx/aJEUlnZCAG5n6+0hX150kx5H3rvGkQj5tepO4Yf/vnaTYlT5pwRCP/JSKnaqXve6nncLeMw48zu/CoST97YP3b0MNFdlggLWhg7b9vZZFOaz/Kk5mSxjWafDT3/w+8sD9ltXEP1FAwK7970tqez1hRZUab5oeFOh8TID4CJNxQVolmsP44sD/pAcXd8jdd+SGKQ4PFBtORMVEFF8QrOsFu8m6by3lcJUyOcQ9PxLWKjvHxxTBFtwfzOs3WPqPAgI33XlTIu4wMLkYNqdlJoSZmN6msUUISU/mVdzbAiPmVXuYET5DBhCw5+fYaRGsxSVL64vdFZkRa9LHpTfmWnUV1Xm9IvwcA=
sig: e2LbDKNF+MKw3hTpjWYv+dSsFznszVOaUjJyYMeD0rs4vkFpuKTD3lgz94cN8ErvSd1e3s7ZwSf7dhfEerxnBg==
---
entry: 188
seat: soviet
do: commit t298=draf/mobilized with t572=draf
prev: zbCcGscWDVqT5hRbe2al4l9xvLrRwg4TOh12g5n1XQA=
proofs: AAAAIIiuxJ5819r1cgImMzy+SqBcSyZIyoI0orz7v86DIMwO
sig: YKvsRK/wEkW9hsJy96Me6tbFr+/j0BbeV2B8Z8yS7tw5h3pP3N1HZi0vFmQ1glDzQSlLTN3yVINt6g89iyyeCQ==
---
entry: 189
seat: insurgent
do: mix
prev: sTFjnFKzEbWVwEYEPiyaFkBcR9y7foFR5PUS8YC9n8E=
tokens: 4HyeBDRW35sRY/CHVVJklQe9w7up0MGCNucJkwMCLiC06Mi/R035hEx+HNq1Lbn5U/URWEn5yWpEI9C0NJqBfewmDIs5xH9losA2slng3TPidMbNLAZuR7W87UbGHIwrwneTMGV2DLIZdNkPsBu2KBqt1uAK6owJ/J59VvJtTS4g7nAlx9XwLfyskIwa7wvzVO1Aeb6r4Dnz1/Q/bjwdUQYwZ2YapjkTzKnxbVD28M09Ys71Z6UJx3FTjfPL+8Fr
sealed: aBn02l4U1Wl9jGtHv1vYKekXEooc7yi8/U4+qv+sGmOjApNkOZE6PcivFx0A+VLQdxFGJNjnhns7BnsIrZAB182dVNK2v6PxDKryKyAn
proofs: AAABgA7Zzz/+YUJ9K8jcA0Tp25qntKPfTnYdTBkdtyPurBORCyzsYnirc44eFQNEdIW0yLMuHIJ03aejP3io160QX/kI0d01QfC1Id6A0TZNYbSDtCZgz7fMASynJ6LSX4iSTgB98sinZ0F0Gc1Ae1+JdYu2M5m2U+Ix9qXcMgU0DvTwDNa3GMgx0hR7klwUwwYTmeWxk65Nv2pODKVmwSNO+KQJkfTnx4xbGglrJcpDLylUUAS2Kj7RdW49x/gX0VZLwApcVYUNc6j51P68xmO6gN0ctp+NCLgBFvYvYPSMfxd2ABg1bHGMYJ1KH/1ROdQBjL80gR+5Gvy9qaY4LLTg1OgCpbQs2bNl6onKol3f0asGRUyIz7weFyb5ouyMGqNdjA/L5KZ3zGeXPRISHFzEzGbJVToN4XpAx43eidoqKJAaCIFJBQTKlrsV4fO0wt2YYaqdX0yIB/GoJ96HtsN+2eIN6D0RYt3zaEygpO7s8QK60IuSt4h/5DsORIZw9EietA==
sig: 08kC0SQaiOqDlE7omLxYcuV5o9f7t90fol2FuuzIAuurQQWH+u+Pzvm/vFXP4CwXIqzPJfMBdArsNx42wDLdAw==
---
entry: 190
seat: insurgent
do: allow
prev: LjsJj4CkGeBDAwAAHp3OjA2wev9Gm5Wy/Cbe0UjTViQ=
sig: CTbat7iCGPUdj+X+iV4dgROfp32mVNNaf11XhhJpt34SkWYH/DmzoePNFby4qLvLqGAg1tA+Bymc0QBqhT4NDg==
---
entry: 191
seat: soviet
do: pass
prev: xWXnfR7VhzCnuRn5stVLMdYAyuGrtUUc4L4YBNrbdhk=
sig: pq1qB+6W7K54XXTIJkpJQrka4zNjM4SmHmKbSlt3pFSSP/w2vDuilzJEggEbQZ0+uG+5mLMw9Vr73ZRol0FVCw==
---
entry: 192
seat: soviet
do: lose t298=draf
prev: lpjqx0WvXhW+lNAy95c8m+mIRVZ0kxg5AqUZlUz3jlE=
cut: YaAxeF23CXnSZD0QDHLcfl+6S2Tcxbj58BHUSr5Ibn0=
sig: gNn06nmjffwzZoShMkyZg5GswwglQRRo1R8WtwJ437r1eYA2P8gw3CkjOEbJdRGmxoZ1M59J2WOXHhEQL9AiBw==
---
entry: 193
seat: insurgent
do: deal
prev: x4VZ89Uc3myJ/jOsHOdnvKFxOVM7t78CeozUtoXkQqE=
cut: REqa/asEcUa0ilXf7FZZuUcbaSjJy5DHjc97SlpAqos=
tokens: IKf2AxmKB0Rp+ZpE4UnaBb9maF1WFmiMLk1EJ2lEm3qe6Z2QOMbuzvKEOZrdoo/6htfMlkqSN4ZEGEmPLoLEX2JiEIGcCyophF4miTHykT5cdcFZ1W2GbWemEWYAqPUwknPs7Ok8YJQm+LXUrx9hit8j52YHWrmp1njHhBWYZmGqRiqiSe44jRWbExijpTppZYtWC0vGZ3I+0u8cFpblTyKpJEz38ayKKILrPgQSa2vxQ2KMojMe28zuv8wOgaRtdlnxoMbjvj9TeJrS4xdZa1hr2DK6FkI19IsQHlIoVkg=
sealed: LOmvn67n2P5VIQCsSWaOV5IfD8KeqaRMviJiS+e/QPQtQeWzvvgBXgsUkQgDwLjrx1055FqP9BZoHdgX2NbJIy0zLNEXOf5LwnbPFAYN9g==
proofs: AAABwADgiRQydYG3waHYVVAWNDkLz53njfU/V/40E6AWKjGOB+M02KtHbLZSFkRJgBtCIXzlyqp24pOLeya75EnpYYsFr83mc801rjrtjVUDizxiOcfZ5/tP3xMKUQEopPv22QBIZ2ZgEgCd52i9/eLk+BXZUqzLPQKY2BZJepC5+Z4MDWeKIuyPhIR+UZfIROhiPOmgF52/naFMcPXgJaAEUwwLLXReFTXIu7psyxxcG/X727/lCamKhlLSoJBP2RTnOQhjWhkEoHqmb8ALxHqeQEz1KyYNjZdaTFBOYkt/wnubDXb5UqwGuUxxOK98kxZxnemwhyE/rprQTwnfXu7Z7G4OkJtwlNuwzzXGXmV3Skxcod4MNt/Iy0TCvHFja7KQqQQiulM+HjIwb/g3DzEsIcscIvWvgPhDxHaOrBpltRY8ARAWFkJfGSd3OtixXL+3QNOA+Zh4pNZpJE84kATe+lAF3lbhOh/lTQqXeR+Z0iPfoYzveMiLsIOMmXvWUkNlGQKBdcEOBek9cYLbrT8uDP4qqKnWJMakEVMY1gPiI0xmD5LPzL+zG2GzRtkcbfG+HeTRZ4Rhj8/rbNTfETW6VoQ=
sig: PtHCfIt1RL9NOtZq34jA/Jo/DlyqVWdhz7hqvDr5j+CBACxECAuSkq0YV2Ym4RYMaQNLt/N47R1LLee1tf9OCg==
---
entry: 194
seat: insurgent
do: capture t454
prev: +X6NT/BsMe0WZdzfxi5ycznHtxiV9e0mVV9mZ9pp3UI=
tokens: An6P9wewLHJPHKhvhIZ0ZKlKSzku3wzMDtxa4+S9qzdk/IgcLpphR0Ct5/DOxtlln7YJ2+hrahoMcC+l5orgFg==
sealed: zXlgvMfoQLJmb9CAoCEANPySOxfGfLtS1PZynb3m2n6biQIWHdw9q6y35HuUCKZsIqXABBLOSrfdpiTGY/PQGAtvO5s+7AcBJYc=
proofs: AAAAIGkYjXmduvxJ0Et4t3a4bh/6XGi/fwNCtmrFELSfpT8HAAAAgAYMivvjfHU9EGixEJGfd3/N/n0T9wYy3fhBn2mUtthpDoMGYNDTODvpQ9AxFjUdw5RTvUKK64kWqQcILTypUkoPV3mlK1h+carUhnU9bkk284kc+liVhvBJlJW5ET9u1gJ5Wc8zYmK1GLiACoh+dO6NysSFhPTFrCO1Nkr+FQGg
sig: 0hLZ+alSxGEZBCVmcpJ4K5FBKCWegGMz9xWiZTsz0aN57xVyJoVs0ckTv51dBM6Gj1hS2NlccvyEPASi7N/YCw==
---
entry: 195
seat: soviet
do: mix
prev: c1OpCQfpxB5zd7UzFWIL4emHOdYrjbhC1QEXiM2fzo4=
tokens: 7M+kKHDzuacLluuBoQ7+TB1k44X60myH76DInLurFwr4uPvHG/yZaFn8MWlximqrC0yrJxgTx6u7YZ/zpDJQZlB5uI+wMyYlTpDRr4quO5d/Kg4U4+84Y1tupfkwelx/wo7ifNha8uxzYmK4OXQ5nr/WF0BhYLB0saSzzvOXCRB4d2N06kWNloxjI71WjnSAqacT7gcCP/XDX1YDMmGRfMi+kYRTOojHsjKOW2pcxXLTPg9wrWDh+4EraRM4UPQ4BJchFpI5iCwhU/7OO4hYgADmP63/8pq4QaJDIcMIlR/aeSnaPbo3TnRdUI0eABVdxPGGKD4fcbi7XmxlZUkEKQ==
sealed: 4kWQCu08m+sUqIXRjPaYFQN98M+x8GFh9H1/uSWvOXsrbfxNQmLAPoElWfSVRF83n5mhWfYjEzIzpIo07TQwHcaHPTzCjTra4rtS17VQgvc=
proofs: AAACAAHdTMU8qaTE3x+zpA8oq/K4VV++o6BbExNCtD0bx3miA6oCQtvOJketJ6JMpMy/+4ZDtf0H6zYDDyuxL36kaI0MVDCxFbpsrpqHem/Hbl68WhHCjgJMwK+DnO+bULB3vQ2s5GRfNn9hZbKOW27RfAw2lZ6HRTA8P3+xcZ9u4ioKCy4uNyCxHQhUaik+qxCUk1fBxvtDaAyqyKzVNZu9WSAG4l8fjFSfBtmSVzE8QWkIr4XeEXQttFkFL2scsE1Diw3SNBhsiUrpaIbtCOD3gsrxIRrkqzoiHMmH3x9cFyEnDq8BjYDCSk8fAfcAMOFtqvHO1t1ndd93CwL7QVsQP8ADm81ktRVxHEMtAx3OKnObOYLgyhdfCkVmmwxLFUpxpQgpdZU6aJ2S3pu3A7QHcAaV2h1YleI1ZxE8LCVWNDWcBjWEb6akqftI51j6puoD8WRlVI2lO8DzMcaZDfz57ygM16MmLG7QixAwV5ZLUv/44ZMCgdQGnk3c/RGHaHtFMQFsadRXwdjkKKHUvNNINZk5iU3WXC1MV7o/JO76bRQRDDAWcVCD/l5b9wK6bT2ogkueTeFAM2OAODvNE8pddUEPZK5Jr8hOmIRRgTB8z+pHTILQTpsZvj18dwTQpILcYAWTnit+NCK48hVpQn5DOBtUdAAQnBh3T74RWVyfMsSn
sig: 9x8hKX01mMB2bVIgXmyrB7ATSJBuBsF+8S//AHlw15keGFjcw/o4sHEzkOk2HzKUhflmbZyQmfH0WGbfqdbjAw==
---
entry: 196
seat: soviet
do: major discard t591=draf t593=draf
prev: cekcKoT0dgxMAu0TPQlcTUuOmgT+Y8pfeygM7f1jLYc=
proofs: AAAAINAr+noUiKFgVt0Zjcc3HUivjSlHaGYtCWB4eXmzzPcAAAAAIPMiSPxS4OAxVRZEkqjHYXe6PjJns4GNk3VM+dKhmTkG
sig: xGjJgad9DoDX2yKFxQCoffhq51kKUnDHypjd7tcwjCQasfK0+na56zKAnJu2tYEJwhiObJ0IKBfSj7WOHhGEAA==
---
entry: 197
seat: soviet
do: fly t509 t510 to kabul
prev: bZMsVXAl+5KbipH4QdXTm+eyFHjXJU/GAkqeTRzzXLo=
sig: YPxovmxe10In9qpJ41j1axMhN8JsjIOMtAAVqBASuDQm74dU89brHmWmWVsD5UkSbgBYXTKqwlBfG1EYwj6qDQ==
---
entry: 198
seat: soviet
do: move t449 t451 along herat kushka turkestan dushanbe kunduz
prev: XTGJkAOp1cL4RsnkGbNquunARsoTqoPHXWWAI6aOJvM=
sig: PivCjPdl7mDtwKeWhVNwt+hZLxAsP/6WEzXq/nSyXHgTfKoNka7g48w98MV4KXCIXKYzH2Vc0sGCMM8SKVmPBA==
---
entry: 199
seat: soviet
do: move t220 along termez mazar
prev: LgevEjp4gbb3YGh8t+hDz/ClWuUeIOcX5ARoEjUwVZY=
sig: zkdqCu60+YZIB3Gm2PhfP8sWjDgQWmPSq/eg0LqJ38xYUbx66CrZq7h+l1n58jF4iNwBbS5sGRR7P0314d5iDQ==
---
entry: 200
seat: soviet
do: move t552 along kabul ghazni
prev: JS4xMB/QfetVxudG9fi9FwHclR0DrTKnNjceQOEC1e8=
sig: 8m7KffY/rHYIMUyAIlgnrCikEZKvmK/G+0gJfI1HuV+j8gl3tBiclV4vp3tPLNdQPLBlhfs5+gmteElBAetTAg==
---
entry: 201
seat: soviet
do: move t221 along delaram helmand kandahar qalat muqur ghazni discard t596=khad
prev: fIf2RFnHZzSrfqnFzoqIWAyEyyYDM2QDTbSBEQjsx/I=
proofs: AAAAIMjy6ocH1bKvK8Jg026Sotm+TtQxuC24gkBtlEC1Eq8P
sig: 8UyESmQnVGrnT/TkS/+1vJiM8z/W4G7lCKQTGhwSiFUxv2ieba846CH8aCa3hQy5ovZPhiq8L1dUX3tJEYK6BQ==
---
entry: 202
seat: soviet
do: posture t421
prev: IY1binfsXt5bf/37DlsWowhCkrobuLv/Wkeqhf9eHcc=
tokens: jKzE936Ib7gfuB4dZNOLgz7B9Fn/+kavzq1QI76g6H8=
sealed: vWaxle10Os9YlkKhtCvGk9hV6biQY+SeO+x41xjrO6AIk64/dZlq4lIBjy7WyL378Y3sQEZHcrAhIQ41YO+NGEXFDfkn3+ez3w==
proofs: AAABIAnECCv+JXYmfkmU5XQiHhd+AtAAk/OFEn39rKp/A+fgBL0MrZR/nbTNBG3CHCO2yUMpemDl79TB47AAcakxS7cHoW3+Yd4dDYQqRh3f/dJIcUsD/i9WZ9FmicRN59eKzAsCs3oKzUrCksU5ziocnhAiR+WTOoh7DNmVqSzp9ub0Bcz5IQomCiuUnnvvW8Kc6huevEiBGZp6TwruD5O2WJ4DyeSVQgPPCSgg9prO3UjOjmSUVc6TNbhBL4kraDw0ngVKFnccz2L+/6jVdfp+lbD6qMaIaFb0/hFx0PGrkD5bDBx864J0k2EPD5jVbg76di7OgKstOQ7ERRIO41NLgxoKtDlXMgD55BnooJZLUmGzKz3k5BBfyvrNDeru9nkuEg==
sig: JRiQZY98Vj27KawLW5Vqo9Ok4IS8cPC6p0ckrSJcpQyAb0L8mSfR9rbkdRMSUap1n4kpk1AHw8hzQQIpTMWsDA==
---
entry: 203
seat: soviet
do: posture t551
prev: 3qrol8RbUZroZbQppvFH+iamXrNLaTjh/xnclUndkc8=
tokens: GFZrXDESJ8avmQvp1RmJq+l0agYp/QW2+b3PUIOCzgg=
sealed: 6d63EYMJsp7Yv8Ljo875oVTNlfCaXFAK0Vbtq84XV2MX2awHiNYtA3tip28MALamsDGFtDyS98evN5U0TQW3K2mDFZ9GRDUy1Q==
proofs: AAABwAsyXdWKbYNj84t0v7iff+fgZb/c0W7BY8bHYU/LH+oVBmRkRBhIG8NggKVNZR/OO69DeRub5svJ+l46+Xyj1/0B+7WgjQcTmvfFy8sDm9Z6OIe9U+qWvAYxe1TGuRdDzAa3KZKZrIaQmnXV3MhKKVBocSSySbKpXyOjuYM9EqsmD48Y5yzHBdhO9vlTN8wzsZgCUdXOt73dHj6qo8VVO9QP+tNzBT+ZynYZepzQ6opps6yu2aI888LykzG/rcYGFwcL8apQUadSfOAMEIHLEiqZfYrUnP4f/DFX9eioMN4CDohfH2C8YphG6sFMOkHSdbxIz+36ajJmg2lJSrrc9FsC0ezofuNe6IgHMxFAHz7EeWGFrHxKLPU1wRHJyAJLmgJXKHDTLGGCwr2YZuIExYZ1v7tRqqqNyWfFDnQqPWdhCwvkgQPxRT9KsxrsLonKKP4qKiJu/VoIIk2m9vC45NUO/4EHp8IHB1q6e6Gg4CcnI12mdtmJqZBw520iLTlgsQs5euhFvtqfFVZXJHbkpfCGf7L3nBwMY/Ip2zP2iI6jBQoP4asJfCL1ZrAWTAw+3llPKERtOZ7RSVrV7oSLidM=
sig: TOEv3Bd8EXvsXqDHqsLq0fQkBvnU1Ss+G6jH76xXxgIDWzj6rbQb9nb9VF4c5LHgg/iZqePTcUNo4TXjFLLKCw==
---
entry: 204
seat: soviet
do: posture t262
prev: knjmdjREw0pSxAlnm23ShptpV6QMOxUav7H2p4/wxkA=
tokens: qAs2YXMtweemF5Ti/p1j/7635eKxvFsD/18l7K3+jjY=
sealed: dnhQXzKQ4NVPkuFlJrzT2XQOj1jr05AQzkOM2X2QiEfaMp3Deh86VNjrL7mTozeroOS/m7QhiqJbPbbj6xl+pJMIQpZWnlcncw==
proofs: AAAAwArujZdVREO25TWJ0Foto59WxhuEyjRlML5CCvXnfzpbCFy4EULJyrLqLSILiigBn8gxAPr2x5Q78wBtWUyEENcMRNRdN0Xodot8ZBdRbeEuIjMrgc0VF1WjdlLerXONxgVKwNd+KYIgch4AC88f7Nlf4OmM0dZKtyo8P5aL30jQCZMW7Cd+/waCvTt63ZhSEjZlzCf+JYbTXZH/yy49xaIJ9gY3aZl6XEXlz7w5HHo4dK9pffsni3oxRKCvDB/jyQ==
sig: zj96WBJbFnJAitRs8h2UpEaWdoZhtD/Z8X2MC/XAmdKqRbvA6vjd4rxwh1EIUVfVGp6uPxftt+bKhnmv1800AA==
---
entry: 205
seat: soviet
do: posture t230
prev: 8r07l7wG41RgWPdTNSEmDXvOJGovVF/klUiex/4Bizo=
tokens: IkdZmwYhOp0In6k4KE5us++yepiiLDH9lYEm4ssU4UI=
sealed: y7FqBSm05IgGTlbCrljmaekpqrB+q8uTVYNWpsqVF0OKqZXHu8nOP2HgGbi6r9hG9sgrNzr4MuPow8iIijjy7pVdBZlT619Akg==
proofs: AAAAwAMgMMUsEMKy8ihKpaD9WaHNTOLlxz4Rpm2as1KfxVpVCKh49Gbt9fNDLcMJMNJjn4hyrwHIo4ZbNt6aA93yRrcDQLez0hFCS04jsRPQ93554J1LAvQHuDQO3+Y1am1YaQ6Zuz28fvyyGjudbu+WtRTe9WWkqeK78+NYaYn7w7qxDFBHdjE2JeIbG05Myq8JpG9p6UzS7Rj1Ix+y5AIBirIEIZYhJv6tcjAlehP2PxUEz7TCwLG+UsRfXYftRJKl+w==
sig: /BiJCic047rRL6jqISKf1pwd0mRfAFk/IcjeBkdi4vjxNYUtKbUNWdRO3CXCff6Gzv4uG4blXDbarUXPsT9aBw==
---
entry: 206
seat: soviet
do: posture t450
prev: 2JFsKSjgi0a+zEEaHkZ1kT1vLPyRjLLiAm8cB5Cff/c=
tokens: agOOc14X+jmFwnv/JQyAHmROtVFkmDUcFQfU/d0h42A=
sealed: FVtSiBXoEl83Cn1yollYhA8JeebLZdOJrbp9LCREpWye2XGZhuBde1gfdtSl7YDGZx/fjIqKscKQJZybYgUmtb2LOoxLLdaOSg==
proofs: AAAAgAwnGqzyBmDtDzjXZ/quaeZaZe9piwV4EoxukSbvJzeaDq7FAkT1Oh1MVnlzUM5VFjo259IclQd9kUacNWcxsGcC2xGO4mUnXD3Rq0cfnkfOr2pDjHn0AyAcLq2hykcqiQoZydNrG96v2iAjWwcWg+ooKzQhe1cnz8nyszRqDLDq
sig: QOqoKhk6oAaJcWx7WcXLli6a22R5Er1EQo6kAVpJHR6641Qk9L7vGs0kqoG41jDxAe20KgriRNQgYNFg7Z/QBw==
---
entry: 207
seat: soviet
do: end
prev: Lme4PfC8Qa4/2UUrMDfTGYxetedgTvmwRQtoTNTObsk=
tokens: 8k5N2tufLg9T7pelYr7IxfLaVU+Z771q/LO9O/i5VAomH5YpJVfICUq2cH6pXztRIuyzccwYx8XdGCqXv2eURzw7dEwWfoHqJxXjvfX/TwpopCxQ+Gnxs13a2e/JxAt+dHJ0SlybWLQ1fpnW6MmW8mZ3yri6CNpRcUxnAFbN3AT0MI1/zAoZRetNl69KP0mwl8uNn78zpifA2dtMAfeIFJRlNxGyyvMTFPTJV0tPYRw+xghqa/BbLDD3ZgT8nUBnVnrnqULTWOOkMwt7t+1YZMe7nvWHdSzEJMbVrDsJ8BuEQvsGZHQ/hksluGrxCgsf9nyiMd98fo4VMQHro5UyKg==
sealed: CPfIGdc5G1cQKVTaeG/S06khJLR/gC8p7jo3Yq322y3IuvIOSOcN098hbtYkmcA8ID7sBitdazFtbSWNu9xKx3E5Iibn4v9bCsLb5CzDydQ=
proofs: AAAAgAiMKQ3HOC50fO6jjQQ9SVbD7lV23AGs0bp15O0VWyV/D197R61YDoe/p7SwCIgjV/h6LvYD0kKsJ3ao9wA2x+oJQnAbktUDpqmeeJBTjuoNZ68Pe0M5vK9kvaZyb9vtdgLtBy++IW0DNsCR3QQL3Vm3cZK0bcxUYeBeO+kr9/haAAAAwAtQhnwLoHJKW6YmlIHCsgBjCkdIABpq7zwf76V4k6w1CzayfCcHx8bR2JFmhgepOBtnsYqJO7iR3d3CmCoYqGgGr6hIcqxpUr8QH1ptDq8tmpfJOhGEL7P9cAI1IRTt+QFt7MGGMRV7U0Q/RZr0QJ9TsFmJ0nNrPcKtQMprxICHBnEIdqxFxBHgA24wgK42lV3RU9H6vxqQoDzCoLmSUrQCxcT1NaWB53qao4lgLYXSLjvMuCg2lFhy8wVwa1oxwg==
sig: 8eRWBxIBema+u0NFBOMmV0jUFY4hQfdV3bli9afu1AdXr9cQa2QuN2lKESjIjONdP2G8MaBDmrXKVsbBTgUfDw==
---
entry: 208
seat: soviet
do: fight in ghazni
prev: h3b2rIp3pKCnlz56l49u/dUoIRxcH59JrPxMuamLjyk=
sig: 4WftRSC3V6o9pLDDSSDzdAuVtAErDhrRQ+mHXKokOboErOBScV7Egi3wTY9JtVuu/s6LqWHnCuusOVpncGbUAw==
---
entry: 209
seat: soviet
do: remove t605=soviet-rumour
prev: IG24jOxhrMW7ySWTIDTZn7mR5JmKLktO2r99DaSntno=
proofs: AAAAIBw5ZGoqZLlKBoG8I/LEHHvf5h69KUiJdP8e7c9LY7ULAAAAwAT+rpJfS8cad29mjHBUoe3doN337wQXcqF8qJN3fEQzDnWu4i52Z74/DPiNQL2kwMW2o/rD1yTgU69pRp9unbQJByYudxkiwXGsQvGmHfv1jHJXaCyFJ0TKdkDEZUsRyQS2HkHqMjxQKt42GnBI1HyH3tkgcXxEI2nsXD6YMxLFAC6mhgNa6aQtB8mC6n38vcUH/XQUvQbfCcjYVAzR608NDzDH1lrwwVfADJV+VQTEfUEkz0IBwU5q6hEr/qfeqA==
sig: JOXiF0pfLtIQ1K2G21VdIdjBeWxJGXG9pt3gwSFgc1Dnae9Dplq1hnJjD11sYVDoLsn14z/KmQCXEWDAuMC2AQ==
---
entry: 210
seat: soviet
do: commit t610=armor/fire-support
prev: HHhTkINmvUgIiV4Ez19kwhmVcIX/lfnpVNoKNS334K8=
proofs: AAAAIG1PQq0I7z7/b978c4LEttP3uHGORbikZXxpggko7vwAAAAAIBfb6PO9/8in9PEqpjuq8zNeF6Pt12aQRXuqpM6okUQN
sig: 7zQZ5tal/l3SCEuzcCNG+zbAN1nGxgHM/b6Lqy8XiszqnTkffrTHUvYCTA+LIQ4ERJfOfQpnaee9mevVl2Z8Aw==
---
entry: 211
seat: insurgent
do: commit t590=shia/mobilized with t582=shia
prev: VF8s1kokBUMR6uRX+jvZLwDn042eoJVJX5IVnj9i7eY=
proofs: AAAAILrIpQrSRX/36/lqMO/hC69XBU6nFcWPXgZnry4swUIKAAAAILk6rgC1ucOvnuPT1GKLcN5b9jH9N/q3YijZDHSbwbsL
sig: ArDZ5OnH0frDnqY8FRf01mZE1vqF5M0C77E28HhXh08gLRzNW1Xj/ZOtgJAhGxAo6hVOpcYMTQS2GbTui2aeCw==
---
entry: 212
seat: insurgent
do: commit t589=lashkar/mobilized with t583=lashkar
prev: WPxM3Hh8pheYhKAOYJtf13TVhJemqDdNlTjDiQTr2Gs=
proofs: AAAAIAONhPVgLRbIgD2x6gfP97xkRIOCi+//A6e0qm17zRcAAAAAIP4sZVjn5mXF0mMRSmAJdycmg1dsmqRP/+6Jz78N73ML
sig: YtQllPIOaxlyu6IAqL47zxBkTReby6CU4+PBULh61rImn/ow1gE+pEjL+ZgwNWmjalb1qaXKg1NEhKMT0wsmAg==
---
entry: 213
seat: soviet
do: commit t262=armor/fire-support
prev: LnoSv6+yH6xuwlUtw29SGYnjAOp9JOBDdzHCHdaSH5k=
proofs: AAAAIE5xuyhdIlalws5mwqoTVQDrp3bjgl34DPQP15uqguYN
sig: 9372g3LnzamHgF+tiz5dHCPLkbqSucgaGEFOjXTBHuxmb5D1FY76wMjxd1EF9MqBLHpckarHkoT8ChEfUoCxBA==
---
entry: 214
seat: insurgent
do: commit t144=artillery/disordered with t584=sunni
prev: v6rRyOxU8Yj3oIK8pNvcPUFoFt1bHNv+Ja2JTkkhBo0=
proofs: AAAAIMctC2+TfMw85TZp4gwvGKSTf9h+TfIqgV+oQtQMN7gC
sig: nYe/taVVqtRC75tNEA6k8ssu6+LkXHVmZsF30D3cbHVp9oSPyEZ+Pl+PHZHL/LpstuK0uYivLwNMY4KmAMVXCQ==
---
entry: 215
seat: insurgent
do: pass
prev: aIxcOZvAO54FZT/UIHOBNgJOKFqYxTxcjxoMTU9RQ/g=
sig: ZYyTGY1eJCmmMr5dGoIupI1MLaJ0V1rj1Hf7Ct1gJu/Odwx4acyFBktS4nAz9oxh4WDspfU7lZNgZF7GusL5Aw==
---
entry: 216
seat: insurgent
do: lose t589=lashkar
prev: 1sVo/2uBGiiQOl36ipUE/XQVImAj86VbCHkw94G62zs=
sig: qfhRSVPzfejfdD3xpcDk3Ahfjispe8Jg4bJPdYpdqyzsHjOmoRZLjv8tFA9sO4/qgWwAvX1WFpyayPn0wkhXCw==
---
entry: 217
seat: insurgent
do: retreat to gardez
prev: 6HYuRQmFy9wrqJRRz0j2+sEYLeUkuOSJYjGdd8dkEoI=
sig: g2rpWOVni3uNZIJuLU2qQ3k3oQ8ufDMxez+Yvy6V+jpQmYjtaO3tukxk5X5YVolsMq2IX/5ahnTldU4q/lx4Dw==
---
entry: 218
seat: soviet
do: deal
prev: 5hu2hCWRzpR9FlAWUDSICh+mAuiG3AXFIIw/BIzs8pE=
cut: JdgVeYvdJoSPEQLbFKv48LvQuS9OsuxuAij9tK0pwKk=
sig: gtYJW+YKZK95dlEDH1w1/4LFPPYIC9xuHT53Up3G6/qCcKKgU3rgbj+1mcRfZPGW4hq9J89ZCyeG1fpPbX4RCw==
---
entry: 219
seat: soviet
do: fight in kunduz
prev: aAf0GKsHHwMV4Km8oqCtLsAXvXiwEXfBlme78DRWHiY=
sig: o6IDAF4IoUC5Eowjip9ReYfTkotbHpNozGRSTPpVQedo5Xz5+QikO7/dSc8RGlpD34PAe/RbafTV3fNTWDGMDQ==
---
entry: 220
seat: soviet
do: commit t449=draf/mobilized with t594=draf
prev: kSuymCpy7X9BQzmS3q4AjclXKzCWGSNHfxi0tKPEhaA=
proofs: AAAAIFTOKZAIbDX8I786/eg/excqGnVGczGK4W8N2spH0MQH
sig: mQuLw8YXRAzhO7iU0txHrPLelgJxxZ145ImpAPVfsYjQ60PxJ1No/AG+P/QqVYW39znA2vHbtKYQgmZo9oK4DQ==
---
entry: 221
seat: insurgent
do: mix
prev: Y1WNHP+vxkLEPSzy3vLRFsJaEd7knbzYt8Tfem3c1rU=
tokens: DExnXDM2fX/0eNb8AnqiCxXEX5zSio5XoqcQ0twcfARUov0I7NTTrFVKwcOsbfqRtd/EeE4P0M4FjqTbhXKedvoRCpG+frBPzgHrXbidpebIVdEGpbwIyL8SSO1u3zlGTpnsPid9mUGUDCb3FfrOH/3dzB/kFcY0vZe5INOrR3Ag6ILDpv+ycW+cKClh0QYJPI4irPWiIfCDFFSNRzfLVHiagTOe8p5rDCkaBGRnSdfVyfRh7ZfIdEksdV4ePhMt/OXsW1MD2Ol5qAP3N2bmJwLjCME/D9d36Ah2yBODlhJu0Ta6RIqnkZVi8oBI0KJMCNrNrJc+numfSu0vFsSeSw==
sealed: lQDkLrI7Lp6EQ4CFxDK2jsG7wD7QTdCk6ElqSU9SUXDGUmt2gh7CSgDc9NyHZH3LciIIgPwBTYMsm6zyhyM1RRoweeLYnqrxuESXv1H4yPo=
proofs: AAACAA4lzQTpE/kDRklytcnEM5GSY4m7pTPX4asQEMNYV2WvAcd1tPWysAbe0bwdr8T49ugkC860NoR/EVnTGXWvaG4CHBmRntraxlhwwROSH0F2nKEfSsMXmNFOZP3YXvTVygbyMC6LkkFUeiYK1Yii9ORk9zaAHmUXTOcUfX2kpUERA+n+o8ystaQPdf+x0F5uXpE4AyZKgHP7jV8/IHMVMy4P3uwjeHZ/ur/ywIjv9Mb2yNiAL4UQ1I5gSyU7GDfktQuJRLdnBi9Is3DqjjtpEmwfwzaWRmo24QubnYBByrdgBqPPhhN3/cwwKay52xfKPycQlmaUwrU/jDrYErvsZc0DVUwYKkgmEi/OVHrd3QXX7Hy/ND3LwmMA8jF+YfwDVAYAFVEg5a/68FK3OLadveTRAsonnDg9D19KxlPQMLjHDMilgm0pcMZNPJ0wJb89M/vfGTMPvZOrjSItl22Jy+YA7aF0M2dSs6YrnPiJSAq0p/mrRGM1EmxFqL5qU9BWdg0qxK6YghNDziVN+2xQXThZyQBaRd76h6h7SX7ytsFqAHNZYfF4P/OL18I3xU82wUMlWrS3THQuZknQLsKitfQF5nNTXulb5hWIzSoaM1CqTt5sX5sjRbiQzvbp8D332AsszWgFdOrNMxTky3PkvwTtnusePb73fJ3bI7XOmUBA
sig: Kn2i+9blew3E/zILbdnklrn293IPG3iSqFSsF7+k55ylbeoE4U27S3vRnDljdi9f9TVyUcIgPkaidsKaTNwGBA==
---
entry: 222
seat: insurgent
do: remove
prev: 0/U2TwK7wbyQ0LZzJlkByT4vmgaa8F8vLjyiIv5MXKU=
proofs: AAAAQATq9VTipiuW4CeGlJVVkvl7Hd7Rs+TRWdcbrYpEynolC9nEpbKioYeqD8Ik/di39rxgHqHKpRl6mSRBFA7/XaQ=
sig: lzU841wxnM+Gay0aGL6G3vqKO3sFRch/B0quDIwzX68si9foDdTfZL/FFggKR7G4IhhgTSSIyXZaC6vvdnxzDw==
---
entry: 223
seat: insurgent
do: challenge t614=defectors defector t589
prev: k3buKBzXTmkAhZ3XO4SNKdNwQrcTHN804X0/G1tYC8A=
proofs: AAAAILBreHOC39pnSAvHlHBpTGXFu+Y+xAkP1Ej192+QuLUF
sig: aJzUIFiGbFFtTXr2y4tSpmcYf77IScXvvxUVHAalBnbo5GGC43ieMXIQvt1gHlCihc3cppuxponuwpXZRicQCA==
---
entry: 224
seat: soviet
do: answer t595=draf
prev: dRIxGK7SoSZE0tFKpydovVKS4SLUg97xkSyYszmvmV0=
tokens: vlQOW3oD3FFC+DAWp6DJBNvAAHc+VZYDAuUWmv+mtVLAtnd9VyqvQS3RVoGtmCmExK15XClQtFe5R1cohLAcDboa3Cjzu6yJqVU9FL6Zd3mRB0OB+bGpIHP8GDjWLdZUbPRqqJihwgECSgSK/PIK1YYo8IEFrgiY8RxlGd9VNDE=
sealed: VWmc28p2KZVw0ub68skpyoE/54QxEEvX2NSjGw8UMC1+fkc0FXINpK0IW9uyu/Vi2lk1fPKzSlaQ2u5muuqaXZpwLMQAZ9xeqW5tlg==
proofs: AAAAINh4sp8ewARTcyhhu5Vrdy24p8L9oK8zhpS5nnaBIRUBAAABAAGOLJX/3C3pkuN/KBgm98zd06DyZBCsfnfRHYS62EmBABLNnceQx8EM5sXKcr9E7OpsJLT7jo31hBfvNX26t50Hq8ubueYbVWTKXQAtG4NLiDbLkhdbm4aBWSuPKmOO2woBhzWKkHsWZ+o1uO35BN/McexxhzwAnwmTkJeETYT3A29F4IQQVf8+FWFRkyzVlN3MBWGKL0WGVVeOufc8MsQDum+o27/1AWdXG6oxcvrOG/NJC3XAHvLUixgzD+ltIArTw7ZxAa8DHopyuDbMwPVlGZgRyGDyWDhzixktDtBcCcJ/HWNf0TC+lq8+19DWk0LoR+bg7Ci6ndfhahFXPL4=
sig: NAvtQ2Pleba5QiPduWShT6Js+wJeqvLFNXl6lkUaCPpsrfcMqeXhyixAjgy9aAP5fIPgXqAAg35VJoJMpEGwDA==
---
entry: 225
seat: insurgent
do: commit t502=lashkar/mobilized with t617=lashkar
prev: LXlyVWZ6/TVGUunA6Jr2kVKMFrXcChC8e7wQ4qZf3vY=
proofs: AAAAIIy4sQ1+9W/Ztn92DCjYklnkz8cjpk6K2ySvqlr1V9EC
sig: A4AXuaSPTYEcBHQcoEylSeIC1zQ40iDvJi9ZR7nVLuUA0qhrL0WRjtQRdQuCIPUde15vTYXt/JGHo/1lG/wfCQ==
---
entry: 226
seat: insurgent
do: commit t500=lashkar/disordered with t618=lashkar
prev: kmQo7uInQMQ96lCYIM+7IJdmlE+exuncPQRP81EPCp0=
proofs: AAAAICXlyu4lwUg+U3HSEL+ZFg+liptWnb6o5kAoMAff16YI
sig: AwTaWEQhYxbSmFmxRlqD3lm1NxlVWrKa1yRtoYmospTcKSsQ6VkmTBsxChaNHO86sOIohJc4Y4tZq456Ly9iDw==
---
entry: 227
seat: insurgent
do: pass
prev: 3i17t3Mh27kjWV4Jprjtsq1Iz342yxKefEhyT7Kpyv0=
sig: AB1sRJbTnyrIjMnQjm17Sj1LC/lV1Vgn/NYJLV+nTyAZucTwUZBEqn4FojgDwr2YeNTRwnibvsMyRsrgdLQbBw==
---
entry: 228
seat: insurgent
do: lose t502=lashkar
prev: dz8Munp9kReNErX0xIVkB7Hww+d6Td4tX/pj//MX0m0=
sig: eK67pPqE55tXLRtk/pPTxJ9XDEXqMobTag9dymxMZFk1eZ4FE/6y0jX0Vl8tu/V5rWLhO1Y2VigjMYU5VqZODQ==
---
entry: 229
seat: insurgent
do: retreat to fayzabad
prev: uOFJq4Bq4/gy18e72csQ7yTVmrGVhaeZhyC5P7E8PVs=
cut: Kiy139AijIytDhFlPFSqSZT/wKDBs9nMPwGFo7czu6M=
sig: MFIP6EWWisktCeZi30D+fdved65eK3e8kVOfI5WrZvVPJ64VVca/Y9K4zyuzGdZtoBaNh+5CzsPuK9O5Xh/cBQ==
---
entry: 230
seat: soviet
do: deal
prev: UcvDUYe1wOShZIBzUmiz4WhFgZ3TesC8wd4zO74geTk=
cut: LE5o7kYr26Lstl0FpQglcS/UfYxWvCSYilHki3psAlQ=
tokens: LHDXUn2N010CaTKgQIiQcL+zsJd06plQw8LA5jCk/XIGfHj6bg0u8Hy8p+F7/7RKbTPdawvAhZifxcUu8BKUJJ5Z7x8ald30WplKCMwfn4e8SOmjtP4B0SK6s1kxltdMnAUOpMhtJMNXDhdGxdSYmmnchKiNNQESyhzH1jvSwxBmqNUXteqDUVyicgvA5U5r/UvJGkERmcDJUuKtYK5TXQ==
sealed: 5CcTNQxYhPEvzdYhKcO9AiHwtRtYPhCmEC2d4UdM174Ssh8xanvYVURNIUGrMP848EH1yUQCkMLttZYxJbjo6K15utTyZ4rlg2a1NMo=
proofs: AAABQAPJUhJu3Yp8yfwG8NkrDQQ24ynH/RmBfZSE3Dibm+/MDbDqGp6DeAocwT24mc5Ql5zfjNrYm1WHKCiR/YI2fzsFJ4ZU8WjZAYEYAppVaObnF0oUh9ffqr36T4tx8QI7sgHbZyeke5/F/oJgU7spNZsWiMZ67+PtlzIaTBkOAq5gCjc2ePHFs4EfsKf11MHfl4UPPRmzTsc34muSTWz7bwgLt0u4ZWbh9rqNaOHBpqPq12eQDCY6sWa6xxOPDTarhwIsI9sGviUIqaGLTuGBLTohPr9coz8/6E66UEUmhuCHC4/xlJTFZp+KLdmKE7Pnf2BR1qXgCeHlyssyegEFDpoEjl3c01iOC6IcpMU3/WecNbEGc8sJD8YlYAjuZE6OqADGf44qnAxSrMriKtoCR1wXtJI9ZhuLRr/t17BzsOdH
sig: FwXYKglySwQZOE29jQDFPALTQ42hn0/X+fTRuPMAV/LVngsgaJ1/wpFh4DzLhxuOporDIVTlS+9r0b/tl3weDA==
---
entry: 231
seat: soviet
do: commit t220=infantry/mobilized with t628=infantry
prev: brJ3xWnhytqullmcs4gTfI2TodfOkgj5zetexc1lcvM=
proofs: AAAAIDSqwu8QcBPHVp9YZWiDQl0gnSURdKlWcxto7c/4FncNAAAAIJK7vbw68RhcZcVdPH2g2od5EOAju3OzIynk5KDSar0G
sig: i79WJWH19cD8XEIGizG9gEvuOAkjY9MSVqFKuVVgf5jl6cHWakNjCc9jXOTeoQDSWgbQ36TKxqdvHU7lDV0rDQ==
---
entry: 232
seat: insurgent
do: mix
prev: z/x5M6vKeZHAF0c+kaxpdphEWD7b/jCtA6Dk+OKvxDs=
tokens: TJ/Vj7sIHlMirj8Km+1Xb3B/FMohVUMQ9pwrbMczDhWg0QyDWVDyD8uLZQRUgX3u18KPVSpjHePCJmSaqTnwADjC/omflkk4OHmLiog+n6jN/i82B7DqVV+NMuszEphRykpgiSP8zrkt+ye51ksoayEruOpRDHLUIeQoGsy9FTQc5Cp+lZYV81QwWBvxLErt+bCxFa5F1z+VEKPiTKz3My5ky6Q9enFsU+F2Tn2imiYbhY9ox4Xn0u4TKIIeFSBglIJewOZWr+8NIQHDkrXmSF3xegvVY87NtXgVpfgyH2SCXo2qu86Fqi8sxewOtZ7OzyG2pSW/FZ3Gvto3NfdMIP5hIAgifnrK0opBPcFhuXtHCJ78sSL2Ps2tswbvyqZ+
sealed: eW9b2lRC7QvUTmTB70c3PJ/NYkGxM7HxyBpcSrDSdewum/QzWMtmaetxFQg7FJ7NI10r+ieuzdh5FP624qKbNKGIKtZEroJ8H31gBNBQZ9k6
proofs: AAACQAn92tVKMZx/Rb4AIW2hI37vUy3FquC7kUfrB+FiWZFaBf5inwFJhjiATdp4qU1vxUVjOIiAPJWTiURTfifaVSoNoPbt6aVxH2jjHKxwpQaeuGr0EmPyNCPOqwK4tF3LXgsXBIUa8ekAStD3tLsOFGnF3sIPJiSHgc06iKUxUi7/DYSVA8Ow94pwmK5w55X+6MJYk5ZkTbf7PZ5n8NhwbUsBsC5ksocti40n+aqicQd9RCrpAsJ+OrkCbcwmDkCgTg9/XPzP7CHNXUAcDnSbArfG4ov104IrR35zt85UWBLQAuryf0LUeNnuwpqBdKAQe6byUkC5kVzkl19OSRl0ko0FJG1pQT1q9+3WF2PzFlbjvzsLpn+paYOscrBJ3HDekAiFeIAOeN8Op5fQeC3UEBEDSykCdsBHfQ1kbpgUZY3bCkZ63NlZtsvgT63iLWJLTN0++2wnzx37xlIYpY6e3v4Ghyy1EwHPaF6/WnMv6xKVa5IuOIQSVOy+JnZ18W7q4wDdTdJAv5EoOD/xnhbOdIC06zJT8L/3VqmuOAFeqS24BisBcRJMBXprD3BIr+1y5klZCEHA4FYC7H9Yz240IvkIj0nD1owA+uqtTwjgNEAjv//AZpUJP00WA0eNfETJjgFNuqqUE36OqHIsn4eWZuAH1M9aHbGkN1j2JzRGNGo/ByaFs9/lX+u3R+Zfh53/5E4PDy3Ydf8EzOImTVaagYkEruwYw23Ec6bxSLp66B9v7p9AqLGpGrXRYcVSwxz1WA==
sig: ZjsjJGmoHFDG5LvY/jx2C/cY7VuN5NUpZcvjtGtvr+7L+rZczkVHmXmo3l2joT0H3D0euB0vwPqCb4b/IDNCAA==
---
entry: 233
seat: insurgent
do: remove
prev: O3uXyHR+sa5LKN1/qrlYEPOE1D/e5ZEFHWyI7oMek2I=
proofs: AAAAQARtwvt5iy2p4UrAjzh1tRTvjcibW3rJ2h2TzL+td0DJBd+m+QO+I+ELmtdzSFmgDmZApQ4Z9B6ZZE5blmvG3tI=
sig: HPYeuJjcmUO+iPk4SY8dMGlfosdV9DZtq1yXQfTrRu43+V5BGuNwhagMeb30hnGyTjt+fGtqtZfy/UeMLfXLCw==
---
entry: 234
seat: insurgent
do: challenge t629=defectors defector t589
prev: YfKaTahuieYqq+jqyd7UoQKI7b6H+HRfHU7FKPYtk2I=
proofs: AAAAIBAOLbJurRMYYmbYyC8kAIgkSWrnooD0dnTRedekf2gG
sig: aVgKrDLdkzEqIuqbEOfvIm0V4uW6Qqaeg/MTSasZV5l5xtH+sB2GS9A2AolCEnuEH2xq1315xiodkFFlBBzEAg==
---
entry: 235
seat: soviet
do: answer t627=infantry
prev: 1TDBk/TXT63k9112c3pEAOF9qutHSzk4witVRaSkZ28=
tokens: zOQWtFX3uN7AmwD4QhGQqvz2QWIQMZP2VqPwz/0m4y/4ZKQdyUL4YAp+CAXLUhfZ1JOUKpcz4P/E9ZHR1+O7Uox+Vt2NG4Cu2rRskAwVVUAZ3e6Lh+4qmXH2qxNoUIk/TDqJF9QuTOsdAJ8+W8huCeLWonhGV60J9oG2eX9uenE=
sealed: Q4aLjDmA+73+DoBNGkZ+aHuv4SZE6HbsaXzJo+RA6y1Gqu9KOZncxX4caQuppvRAmkwTRDUE5j2HtoeDJADcMitlPWEgCYdWvT61zw==
proofs: AAAAIL2HfWpwJvaMOvjTk+z09t4eczmCXmjyfU+YG2n3z/EPAAABAAvU8UQGF8RSe+Psd4zpSbOXavc7ehNhoJGCxm2izyksAOVDV8OUQ/IsUWWYjKbNGcv3qC0vvN88fEpy6nDYDxwN/RD7jU2wBEWEYbBDakd+DHFzCcLpPB0Qbre4niWcxwM4+0EcD/m9ybHd0xfqXpPIsQvHoHpS75XrXmN8VdfNBDvTHry1QU+YSgfgXUkk6Uv1vygzQKm5HrcD+hTGBsUKVbbDevui0xKqe7SoVue3zkZf+BUJy6GwN/edrt7CvA3D2BHZ2M+tTTL+5doAj5+jp3vbay/+HJi9AwmuvX/xCer7rsNBmRyoKNIyTaPoypOPKCwpEd3IcogkCmmP0YE=
sig: 2qyOwUgDQLYFm7tXoyUlR23czTxjhyhdGCtjjCiMdXdS/0c/rLz4fKdksYeLpRBy40djlQ4go4ym4PqfEEViCw==
---
entry: 236
seat: insurgent
do: commit t501=lashkar/mobilized with t631=lashkar
prev: YAOAUujcE/1Yqb6MwtXyUB+PV2y99bHWn9bslmm+mws=
proofs: AAAAIKVIGAQQA/C270ogIUWAp/dR2IFzUlOvdOKH9hujAhAH
sig: YFp9zWYeO6yMgY2qM8gSWWvkwR6xWrjZuJv38TlXqUKhPpdU/0OWJlfHxvcYPjh3RHu2sndaghtINMbfkYJ8DA==
---
entry: 237
seat: insurgent
do: pass
prev: TwUFFug0jIt/ZGE7buokSj8H8gQ0ZCIyUvNP3V7kdiw=
sig: RQUkIx5w3yVP8Xi4CdBZ0mXp/8tRKzV1esFOpNASyHMhKdPR4wprmePUStjrLZN578/O/KSwKPRnMUEpBReABg==
---
entry: 238
seat: insurgent
do: lose t501=lashkar
prev: +wBe/N9Ll1qb5aZr4poSyYpzX+TrDtSiDkOJQqVJpXI=
cut: HwBeyHknPuOVQRhGbD+ckNsgYo4y0X7mIIiP4298idk=
tokens: 7MZFIou9YqpJYa2ceOARvoGtEgfxlzPGq6RRuQLfemyYbAV6ky1ELcGDwd5/0fRGFWzLThEsUjjp8+iI4v35fA==
sealed: nDx2CGo8DE8iLukXdkbwfFXMMATb6xpzam91PKIHUaYvyits2xwEn/mdBL4LMCORtfParqavKzqJQEBwiIXkqkMOknsQkyTQDMk=
proofs: AAAAgAKka6D6xynAthB0Jr0BKqdC22Bps54p872L9EW2OKFgDQRMc85T7aZ1IY9JDBMGqDRe3EMU5btJjqbtYMRAj6ENQK1sXBUoy7oGv0x01TLnot8msYv04nSJQJYjG186twXXfqBUwPzwxvIm7I6jcE+I95tBkVMCg+AygMV9z7bA
sig: nhqP0PIQe0bXQCujeuIYxqxLbfGcgGM81hFubpwxWwCHCAcYYYmqwwPueuKMJnhqEfa9ymdl4i5g4nNr4CWFCg==
---
entry: 239
seat: insurgent
do: resupply discard t630=sunni t632=lashkar t634=sunni t635=sunni t637=lashkar
prev: p8q7pnhRWWA9qwEBVKG5acFLEE0vpUFIwzcy/i+rb+4=
tokens: hrsZJDSNeIvT5I99+LQyhfnGImic0TlKxEuGGbIG/Tw60UtmW9spKH7D4RmP+aivYuvF8X0IR7eG0UlKBHsADASrslsUbHbwNrj/WT1d/g/7H1PAUam3+BqisR1OTIV3eIW5rsjWwEydS5SQcrr4YS+Yv452Fy4/QwJtVaaRB3WEfiqj/LdaGIaL+0JSdpI36Frhy++e16Mog4xXdu8MWNgAq2ddYzGYOz8r0ZlytCl0VZduapNSohdF5qh1NFUU8vz4UyerJar+rr1XBOnT/litJzFGw1vz9E/3e/tpGw7oeHOU38eiGtX73BBJQCxBxHxX3AZFmurB7LeQ8jc6AkJOROcRqV/FRqanhhwbUyAEXMdihwOBdVxW1SeoOQMpdJkzwXvw+LR/lT6afCq9BFgqaNWdJ08nHmOT5dRxdlagHjSM+H+OgQIqc04jRnNXEVIDttOAZsoTVOSOqmgtDSxGIkU/RkaAtqKNZz74OAPdmEf8cSu2GJOLSg9QarQBgO2VugdQKNbewIiOJXA/92pTIzz5BYffV9a9KgOdY0m+GA6d17Bzzd8Kr09TRnwyUM3zBSWtn1PgmCCok6IVeg==
sealed: rbLyc11xWrbe6rARH+F6ema0CENMonjdCusF1L8+1SANSZU9Gd3nTy08hluG8lig5yY2cZsq/FZG1CMZ+9hUMLMLbf6BXSk+M2Ozqt5upB7N84UfjkM=
proofs: AAAAIGiRwtUzxuk3q4b3zfReQknZzMH2lDn/CjpWwwRdqr8BAAAAII8lZWjBXPLqHadqiJMbF/PGTE8zd2GJS/2CElgfUBELAAAAIKwppAy/7R87Y2k5a7SGz1h04NqyNIOGPJ/bSQfqIc8HAAAAIEcrYP+H2cGd3wiMi7ALgEmR8WdqxcmnLvhOm1/LnY0IAAAAIOvnN4tBWGaAo0/xmrPMpOYWHxhw6OqoW4A89OSfRPwNAAACQASjUsOoIb1JETGuo1eOews7FyWJpPuf3CPbiaGQ3LmHCMaFyWPEhTRP5TfbEa3O19w4Fd+6pcjkODJZeXeFjtoA1GUYZwAhxdo+vLgqgm0RbGhdJVp947CjjT8KBJu73wNj06ZdMlNtbJH5ARLc2WTYJmkhbXjojgamTYuvhGOMCrGGcSSaYhaa21OHudbDegoEISIGMAU+0TPOU+8GV5cNrvcTFJuMM8NAx0r7qy8WYRdqabMsVrb/J5UQkN9NhgvYiA25ztiL7ehBfIMPcPMliS70l7UWOml8A7qXfq0JBz/JwRwQe8FdsCTSg/u54f6lMpYpcfAIhy9bN+v5Q3kPtoA+/5SEXD5NdF8znjvRZ65Ws1uPgeFas0wbd4QbkAlbNXXDf+5LHNjFn/dF0xEBcUyTz3q+FAWBG3LynXzHCedtI+XlENSpv5aeMMPIZ8f/LzcOudQTx8F2EIY1XOYC4KopZ0+Q4ozuVMU9KNFI7Kvq7GWXwcNOqq/Q2ggZQAC9LaRA3Z26b4tcdm+JIZ7i9/wSTGZi4BabSA2feE9rA0JWuiDLE7L0X8WN/RySL5oWJYCU4of3rxL/o4N2C7QJqvj9TJVjB1LMh+SqGCUa0MCAvDaeqZmXSxqxx7uzcA06PXOPntBXS2ppzBmdIJe98Ymz7+3VeD0Fj9le2uQ6CkNJ9/VbtLj4uacbJKNVp2FzyzhCVCGGdv0IPcztBKAEvGdvwDOHq+pbH90OvoGWWKISCkiV+2LMj4klNsTk7wAAAIAFdhBTwB/nQo2Xot6z9xa/ylqNFJvm4biPUtWT1evFGQcq6gCoCFbjNADWYVdsC6PlQg0TagiYytt0Ri7a1xKAAgepmYxz11TfSYnx3KmyPos7A7OBObabIIgIpAsCXN4Cd4TtIqprw9qBzPhHRj/C1O6j/L8VRLM6fwZdYiKadgAAAMAAmcM19Hgc54UFgp28JVTquHAbiFR4Q+FrbBTuYzsdqQYvCfAVCof3GHhCaiqhIyqkbnYDAHAUUxFkOWjzOKykCVdxYMjn5aVusgPycCpNGmUj9DgtanlOyX80ezX1RmcNHHXAoK2zYhJU8vbi32QjRFS9XuCZICbtNNeZ/oZMOg7QGqJ+DjNwOR7Oac3yRnP7dm5An3jRObHr37/39K2TCjr2g26diDWDlS7sQ/BL6v7ZVTa0fGPXKjb/JEYHy8Q=
sig: v9jCjSkyaAN76LEoJoWfSmnm9NbxMADOYlzTR2lf1wRwEG77fNOsuQ8MuDkJOfLA7GlDtt09XBt3eWJh7U4rAA==
---
entry: 240
seat: insurgent
do: buy t650 in jalalabad
prev: h4PhJGrV7PpIt4Ls/bhp2hX/a3pFBi99wDC7Esk0BP8=
sig: 7WvoNNXaUEriib0afsR+2Pkere/IV9VAj4C6hLZcO0hvSgb4d/KCgUyM3HXVZlcwohXvElIWONMkAY+Zt2t+Bw==
---
entry: 241
seat: insurgent
do: buy t645 in gardez
prev: 7/hHzbMzZTSG9wnaz4WfRmUWFU7kHzmdRs9SBMRox/g=
sig: SJ+awagHbAbGa+fzL++1V6SEwCxwFDjcBQ6H58EgudQNc43sJ3drR7dvBFjwYISe6TpKf2WfohS17/sXNtZyDQ==
---
entry: 242
seat: insurgent
do: buy t652 in maymana
prev: snVI0I4cBCdfpeHsqUfJRlA+/kcAOCssmK7oFIFW3RU=
sig: TTYzD+TCu1CCHgY0mS0Xb7glodx3US+3uk3FX496jJJ7qIvbz+Mz9lY2tOyFwcQRilbFKUBd71O2QygiBhXPDA==
---
entry: 243
seat: insurgent
do: buy t644 in tarinkot
prev: VOF/090uY/KC/PZi/bDhU6u8jlVLmU3Y4NbXWevSD5Y=
sig: c4wJoL9HVYpgro5NzOOsVgY4SqfMZAMqfKaLU4fLbzS5emHSZ28J0h07mIVJ7gw1qNyiQAsocsHThPG5BaluCA==
---
entry: 244
seat: insurgent
do: buy t646 in bamyan
prev: AaSAcpRGK/aRNenMbPFJ1s7VE8jHpZNr1n2g3tTmqiY=
sig: blqeqzuDSRBGh+IxLCg5QSwPlWqY05RSLveCfGZx3bb3yytgPwyKx4Gs2yhhS5e80sOWOVP4yyOTXiKzJ7LaCA==
---
entry: 245
seat: insurgent
do: end
prev: IF80Zukz5R76OQSYVwrsj+ylEwKOJBe8skhB/tbGK3U=
tokens: cHV6seS13ASc0DKXGvXsM5vhvSvWXG8X/d9mW4s5Qnp4Ksv4Liwq/YraDIJGcjc+8FGlp05P777jCDyeV6H0a0rrB0m2YDub/6rG1Jv8bqvvxfEx0d5Gf5y0O3rYXapUOKXprqAtmYdUtA3AN2gEajSRQjdNbWm7kcINCOa3O1yAT5+RT6C9v4KT8uSoWty16GrwZ9W7tmQVvp04F0feE/xYBXe2gQlX+xadjQm7o9ncYY+vdX2S5dRG51134HgKAmepUWV8N+l9aFrcVcn4+xXFaRckOPDLuqt7wg5Y4BgEEgTvtdhEcUWmLFWE0FvbF1W1O9FKClO3I3AwZ7LCOjggYmKZBl7YkBYXRdzFykWg65E/rPeX5/kBxpc2kigjANazZUw9heC4pUqJi/P1sLpj5XBKsifdtvA45wrYz1eSBF3rcuCFYx2FXZEryR58HqC/oEOpP4b4M3Q/8HvWI6rm6QyELSV1uwmx9Yyw8efZs9TB8U4fl/LeWazKh6B6
sealed: CSuMPCu9EGPoTwa+3AMDZTIzsXNz8z1PeYitROA2NR/8DAZgsxTlYkuvjbnXCfnr8ANxCNnOVl7zF2R1nnGb4Nav/+6rRqh8kuChxNkLIC5RpUCR
proofs: AAAB4AW7MZW++YJKwvl0zWHzMDnCECrNQm7nm5o7Z+ksomrQCG0GRDwCbYeroyhhtCbKyS9t6TBpD/YQ65nV5l/eWd0PRgxiOnhfhLQJ0Yk0e99OKEkFN1IMbogrxT34tUQUDgFG6TwBHLjIF/l/nFPqOs77wZp3+NcmJ5pU+stbhGl9DPFZ2WAIOidOog0X2BvzfCaXDXUGUSytGUURUMwytQQANX8SUifnWLc0z68cwi6fmfC5azhCeJWDhLf2dPcSjA2iNWarRRUQr+ztKyFaH2b9MGkUR++qRcP0zoVwSxOuCBXnGa3i74uYp6qzTjaPy6awQP3NzzGgtFYs8CB+4P4M55LyUInTo1RL6CRJesMRRtgwKzKDkiDRn0nu+Ho6xwzuq41bApHkdPjHxGataoin0vwuihd0KmCDuQDGiyRcBk/8v9y+/wRYDa+0i3CgnZjSdfSL7wUJZRL/tm/k/8AO2jGISoGwPXX8RP273M3ij0BZyuSu6dKN2r52/BcJsQ0ITtRGem5ELu5YcnFmuNaxV9ehGZA6fEn9BeZmZtW8BT9i7sOucAz+sa67WyP7wtrIfOC7hzE9GhA6g+ZPJjAJz8CL9fnXBXmmVaRKLQCn9iglVs0WhqsOt28ocdanVgAAAQACInJIuMeIU64oOx4OKz+Yp1mysPMAdYXWokH98/XG7gBLRcBn35lIQ+AoolDsRq05vtr5gvLM8Z1DAlG326+jASkDjLvjWtEfuhE2SuDT23Pn03a+ts2C0cAjC5JZbbsOBkpwrH+WRo9rNRn+tqLhTmIbPvp9rpKPLmCGFsVezAdZnHJRO9VuZr2SKm5oIvl7SQ9XOkabOR/dXRILzcmNBLGNK2E5gI3QxpvEhvjHoWzQSZXKsbrBrSGWgaQ00dkK1UkDeTR32vcWufAn9X1KgUz5JQfG4+SdKX7fuaY/nwKPr/n25q4m6HtOBEaMhqB7K2Ndb5AQVyNF3si0+i+BAAABAA+rqIRoiytb1NMXoA8SqGTH8MdorQqYKAnMCu+LOhBNBHzxpBFzVvAwr3maLhpHtdMld7GtGTXhY4ArYyrkuVcBGbnH/kMathSIBNDiFAESIPARMwMPmeTxwh2Mgl823Ammy0guOsQXz+S52ndPZWaqmeHUzQ/ybGHAtA9Ec3L+AadO7SxKfGpQ5A2tk95BNodjDWlk54l2W9DGvhY8xu4HTxMQcgkEBo2tRT7JJrwyx/gjomnXCvuo130h2MTUtg+OqF2TYTg2wJJFBmup8SPup2+USAIDoo/6TdjM69YXDGDOwd5NQU4Wcia8rTPDkIk4ISLP2uUlKTukTTlBMaIAAACADSWJdiVLg890nTkeWNzwLPzPAFcY54txZpgoO0di9V4EnuW2/CyaHVCAY+Tw6+MFcObPQpE3M3316u//bySOvwel/BI8fzzxouHGEsQfWqix5cXTDrFkpuNLV2hiAgFKANcl6H/CJpr0I3//eHDD7xNl4C0HwiIECShqhfgkv7cAAACADE1o2byQ5g5i4TcHxUGcPdmXYtNmSbQQe9/8AKAADeMHCRNpYkhnese18/xG+oUI39LoNGlBB8L7ct2fS3Mlgw4pWPINHcIGLcCGTPz8OnNtpzGOX9jDRQmOCq3mMHOdDxpQRoqJh5CPUS4ic0/oOW3FF1jNO3/tgcUzZaFpI2w=
sig: sfSuSokcncvonGzn59Au/ejeYWLl+NDueZfRRt4tFLdKOWxPhRt2MkHAEP3Pkn6Fa639aPqNjoNf6obsUt6fAQ==
---
entry: 246
seat: soviet
do: deal
prev: XJsHs+0nt7ZhHMW9RPDi0qiUkZJZmMLhpL9YJ0aXNgA=
cut: CPyQPiliOQ3y9/89vu0ihq1XCPut/ihcAcjfN71kAGI=
tokens: Kim25u2eVoWFrfDrE4pvWAw6s7EVsVvtsxGP0I/jBnwYHl4VI9mKW02k3twZZ1CqvmN2xj02bRE2W/bDsHmiMSo8IrfIjZTkm9feVsgLYi3IL0dJHOAQVoSQqmSvNA1KGD+G2hf6rl+kzdwwPc1uBkYf4bJLMR/GEnr8OjTieREw4rtUMjKeFOyBtbUnVG8LjbKfse8p5I1qXAotYSVJZ2SnlQNN5dsaKsrBI+lpP6/pisiuPZDtUApm4FxCt7BZTgNED088uhZ9re+tdWTDeAs+lOLOso+3gJGqK3al2BisyI8Oq2GEu73nCXC2kNzIdoprEm0otnC+dL6xzsbzPg==
sealed: aAyOtLv4WxaFlh4lUVqvfGy4TKBiZfAUo8m0emMAyTJW1hQZkyHSBhL/ol7DtuQurHF7X7s8O4DMhHbvw0JY0n2YQ9WVt2PA55mDXU+C7fs=
proofs: AAABQA9ERKMUc4PrjYQ4vQfPjDcxvHAVkk5r/eaO3viPodQEDS4fWWn3/wjC0z1gRcPVWAmLFsEehJBSrBsoAAOpXMMOJMSunnyS6gQSQcBywqgSq3awi9bnmhZlq6TWAAdPvwdRsjASTEkcgMeMxvC1W5N27ShmQ2h4G5t4wrK4eUueDlvb8+6W5OceR4KDUrCuDAkyr+mpabWwcRGL32Lc7ScPnjwkbBsKuUYA+FOf4AZBEtBanxJuywF69T3AYCrVbQS1SH1jO6KEqJdN3YCXLBAnVh19shqTf/QVkoGMEx90D91yEOHYFO1xgXGVZCcIbFbxpHJt8exAuRVfMX9Fo1oAnceRqOpw5/gGw+/gc15hDAql7JTc6mwxGAbet+vnXQxwyTL2uL1rbOZ00qvC5lvxVAwTFlLuCx/OVDTfVmlfAAAAwAJbOHufLWgvGAs0aV2fEJWr+5Q8omDAoy/mHQpqzwpTDBdz3zEMmZDSIdZpb9PdEWz6LwX6dxdGajYw/iZ8gKUDbGLyDDkd0JOjJkLs20gNjx0f7ok0l/hEt1ynbE7ozQnghYTR43JrGfQ5TLdUj/Kk5s+U8JErfHZxYyZb32lDBYQn2gg4zyxYc7hGjAR29l6ZolUV2rpTUmOh5Fw5TrELCvAtKccTB1ND8PJMtEDEeX2LK9n4VA3Qsg8uYZMGFQ==
sig: fbuQCRYbWhHh20h9Cp2eMASOUwJDLYPO76tPbICfY6XNlkIrLXMDxTj8uu7i+fIxUX0eT1qIQkQ87qOdtiecAA==
---
entry: 247
seat: soviet
do: restricted discard t671=afghanization
prev: snn8uc0DuGKSzel+L1Gjo+XFM7rltO6XF019mMmg9j4=
proofs: AAAAIBSvhEQ5EbXJGXF4hglXdPliidSZCz3yifck2U+yzZ4P
sig: L77ytRqjf79SYsXfY5hhu2gHJLw0cmor9l234xveLJnS6awLMOKT9Z4f0ddEr2K5wuKgDC2KpaKtj2i8WI66BA==
---
entry: 248
seat: soviet
do: posture t675
prev: JxLoFP6/hMQnQ96D7cYYZ7pAo59qRD6skOYDr9B/LTQ=
tokens: zL9VjXhVd3gyLFclLcP3z044mVC1PzJJMJvryNN1WFo=
sealed: l1nUlaCXMdGGQ6Qb0CosVqpmWVNif9FqbM0aFKSHFMErVKb6WkO9og9YiitDpzEo4FGabLA2ihXMx8ds4HWs8Oxs/Ol+Rr08jQ==
proofs: AAAAwAP83KZjOHY//U4CxgWWGiSIvT7n5iHWiF849dz33UCqArk7zOH85ESiEaTJ/9Tx+dIxtBiBn95CMfO+E7ebF4UL5oCBOZW9oy5Y3VofHLtm/aULQBiSEGpz5G0ZZEFRVQN9MW9RUVO+RZiP5R/1APtUvZS24QkQEuHhQe0OLD2+CfUF0yC0Huu2shRuLypsxwk2K/50KzOSqSvdzigfFccMXO6ebrRYnHiiTMgj0mhvM3UmZ8dlPLRp9dBn/g8DUw==
sig: 0g+MN3Cb8EqrArpQTEFbswWen22sOBgPLjaIbDTuZh5LDJktrA28ExvMuDrXRrkiQTxKjEBebvXXn0IWrYX6CQ==
---
entry: 249
seat: soviet
do: posture t676
prev: RDuddh+QtjhwHjJzhvGeC0lClMJbwAcGu2yzyOHdd5k=
tokens: eGY6uoA7qkLuQu3r9B8X7mYAQC7H59vx9QNeik2FEkg=
sealed: aheo92O6aG4ZCXFlywNs8yTMHgOjNjydxn0Ly0HnvShWnEy6AZiRv0pQrzdZOgRbSqeQG7/EkDSbVhlXMj4jHjBvlJmKyV0GUQ==
proofs: AAAAwA8SMGO3bKmg9M0EV6CABqxZYKQNcsvgwh2XtJg8TpHADYNNXfBgkQn/0418GUTnZ4U5FZcKpf1Kuqk1ktcCTIkMSbc/+nHANgG+i0G+VG6V9JfDvGN8Y7V80LxyiqRCBgS8mWhC+89FKegdrXHG0BTg70o9p6RRqWeVtJpF1aFMBVee8GWpYTd+5gJBSGRk+RQT2cG3g8IfUuBQ45b+AQcGJXuz9MpEZ6U+dEa2gBe+6kGmxHOxw2JpzbRJwZdvbg==
sig: KFr03X4nn86qPghrxJXzwEEe2r8d/7CCGruNbv7kgGy6M/nNGMwbmuR1oE0VBTlrIW3yRfPSC0q6vv8rq13yAg==
---
entry: 250
seat: soviet
do: posture t677
prev: DcyvjRlG79pDSc8CeIab6jQEJLj7iSqg2DJf8+ct8cI=
tokens: RGAddStMLRgOovL/rnvND0GaalwI4zySev2vPoHDIHI=
sealed: ULLLAKJEv23elDY9YHuawBAlfQAcPvQPgD75DPQZkqYjFpyR2Bvf1qY3S0Tn7Sfq4Ir4oiTI+mmVkq0peTnOEOfasxesVmBc5g==
proofs: AAAAwA+X1rd0ZITkU8YTIfs6YOm7NWVEEVB/6luhJTNFSZ/DBVqqlWZUjs+vtHWyxYou7+tbmq5d845lsniEKCM2vBEBk3gOb+eKdVuBpMBQXmkjiiJMO3wNNjsclDwHFQrU3A32JmT9g4SbQPUj5x//NaN6sNae5dDvnLBNqOucoiFZCrl5IhDnXjbhPorpncbMy2kqeLNs3QqYgU+u9n/lzR0PoUejEAlb3bcbXWaU2WE0/cNpcFsEo8oFsQlfnzh/OA==
sig: ZidvuilKNSpxDEJnXZGBauXVNF8Pl3dDUxQ5Z/8IU+f/MhdZHcf0ElgwXArssxqGsWAegeRzOfXjyfexvRwhAA==
---
entry: 251
seat: soviet
do: move t219 along kushka herat shindand farah delaram
prev: kOSqgXq0vMNGLEGWopX/ILF0YYCXAiXZ3jIX/X7Pw4Q=
sig: d+f8IkEa1NjoQrIU6hBygfyFw/TosXsPbC4cZLL+C8sC2Bx6P4L6YgaArWcmoplyvGBq56joG682iXEV9ElvCg==
---
entry: 252
seat: soviet
do: move t230 along termez mazar salang kabul ghazni
prev: nE2JhOnexdep4LUxbj/KCJmmqnYdJSTGnuOWssrguos=
sig: /oaz6nYm611SODyg0toHGL+/BU4UNt6vQodFSHnI2qBSEgdo306nJuwidbTnI4X4yrkFPIBHYOD1QA1AXcS0Cw==
---
entry: 253
seat: soviet
do: end
prev: fzu0Ewk8MQ/KWSztwRuCcRfQRranX7F18D5GpXGyMMU=
tokens: 1u3wIOAxTYLooJCy69lJWfOdh8/14PeFZH0idBaCp1raBv0IOQP0HBifgNNuvcQ3f/NSJWuIT9+BkHkOSG9eJYRTp9RsIaPHIRRLFQTgrlJ1lnZk7Z/EWfSzp5jry+pu4DEWPrik/yTy3y8eGRC1Q8RezqEaxEWI0le+jioxjTqwuFhBX0RM/ne2I8HG2aCVhbNkwrPzGyZgDW0yTxKwfFhuqKdODht4X4KQtytpbBRIcB1drWiGnlyH0+RyMogHEueCLrMIOS4Wizlpf9aPzRnTrPYSCl2Wyu7D+wiUKQ7SSz7iFPCgiGHZrA2tW7D4Uihpp49GONatzLlY9enEN/AtVCXf9fayOMF8e3cbUKRxfzQVYkFW/4mSiuOe/6FT/Og1/sbGD5MqJIKesmUHZIp0ot8W5qgaUzWsmWJDAFCqCU1me7KNjYPiJ2lRq4/BFgTfvrqPcRr7ZFuQCl9RTK54DEKN2mMOBoUn/M/IbuXrPr/7E6fkHLmXne/ZzpBa
sealed: bJKj4d7YNjSdVpw2Amha0Rz3BgS+7TonxRE+9QgfCE7ibb1QVrwKBuwGCMDKGcup3QzB2dAtkUgVS/g8mAM0dpgODciqwguBmlEFgT3ZKlHOKvQE
proofs: AAAAgAlnfBGTnuMfl2CnaHtzhEkVgY6Y8xkfq4xTrrS9yIieDzIvTwhT5jmBx1EADGgPxwX9Bu2dLsqz/h2Jh8MYzCoBVBMLzsZA+2bRDef1t8Y2X+eEP6G8/5xMCI1pSlmFfQpGRIAA8BvyW6WzCV7XTjte4VnheEDHskcaJkp9Z9rfAAABQAt2ucXM5bYuef0Ln6tVDTfjyWn6MSPK3zcGlRA3XEXpD6kGF1EfKxT1zOso1BI5rtyFTA662oGgj8JV52LwxzcFuLhSnf7N0KQegpzU1YRFSaINQgYTezVjHWaCiTDZIQxuMetKZpHI+f1oMr5RicwT6nqA616KIkwmrZYMFOs1ATORe99XSsthu+2ecLZwjy7sM3zPtqAGMYYAm2IjW9UGpgiF/vQU9msJjdsB29LiK+jSypONqJB0yD9gLo6pkQ4Ja7W9eFTkW2InYoIws9ImaLzEHULWciRryWKy1ZslBjeowUg9KUcbE495DA2u4Y5CDMf7jY6dzLtZJ8BPeK0K3ycEyW2L/Q748kX2/j3sJasucO/zTjmV1EIzIEbtpwp6BT1G2ZKKr/nzfjN5ZkxltTgGAGUSAGAFq4zYk241
sig: bqbY85vCqCBnjg9ybZ9F53JcwsQQFKMJ5B54isYJu/ur1T8aNQEsCqWd6nTV314ihnMV0GneNihY8O9EsmNrBQ==
---
entry: 254
seat: insurgent
do: mix
prev: 5uCIFmy+jT9epG2fmC1dYPavaZzq/ZOMwwQCVNcyBII=
tokens: sGF1gJZ2/4t/wX8i3fTauKZKKRlmeAIhLPyd66sJaxWabSSYYEznOCewf14JT0CXHDwMgOjrJS3YmisonP+1Dyaj5Hdok0jlmzXP3WFAPdY6Z3gMEtJ0upHXGW/IniJlxP+jRof9nH2ISCi4/T+4lJw8PDmG09TdRE5jQBd5bzkMZQSAQbtbk7PtVKcgzDghr9H8fJqT7d3/bE8SpJC1VAYhzEEOG9+geaHGlvpage5zf5wjGqQfNxmIN0qEfBFXHuBCgchlv/TPt4Khg1RrAzC3UympAJkbIPagi0ze/kOszF+fDilGwEUnH5re+JdtjjJqut5kXU+drukH+sTxCzIvgVZUdbMOcf1ilFHeKY+nQAgTgoY+Q52/Tc5hUlkH4AzEaYbifH26Jg9F9C6n/nWDYomUQYISfhQgGaSjIQA=
sealed: rOBWHhzjsjXAlt7UeZOq4+yQcY70DvSN8H7mSRIS/Vd79WuAw4UQh/m+bBAoiUe3mVzgzYXJAvXWO6U5iiMAXOA+mHmolMEut6tINYCpGSgdzg==
proofs: AAACgASrrtum99ZC01qVDusnGnahXnSiDA7Z00ZDoiesKIrJDMWi7rcOWYBlx1y8TWTaJmHgEJgI4LZgYa760GyeVFcCz0NXwrkcewT6cdJ6uUqWy8OOKcYTxjgB7KPx99ptSQFPEarvM6Qxzkf5IZK0Vu0p+WMKWkFEyqThx5rg6fhHCrKOu3ULLQHyUEfmzndng4FtBLkZrNvJG/vOgdzGxocJEyfBBNPN0nMlpqIoc1dIQsLCR2n1yDA+3JlfruTznAx9JxW+MvFhlaHVgRd32sLcc5cZgU9qVRwfl0WlhLCCADXH3jec6v7h2z2hAUxPaxxpZQYLuw1cxn5iF3eo0i4LzPy3JGQZHPTE1sRHq8iOZwCqJf9Jf67LqEfxsRFgewJjqG/DH2ktLOt1bXtwk9hG+E2niMc8Vs9GO84EMWjvAQAIMcCLPxxqoRwAfDy3Am+0Rb93cw/iP++Z6gb24wgFOuJMMvHUso4iGCuIf1vwObO169ZSADfoIvTVHdHVBwVOeIa0P1bz+T5YHJtai/nbKJXdTeEvpZHebtjYZ2M1AAY7xU9ihhdlHb6mh6RZl0ocMkMO0SLLb7YDNjoM1ZEAnWe7DJNJWPsk0QRIxsPVfsNcTpBB/zhqX2xBPvy1UAelGkBry7XPIQZWqW64qzQ+ChNln8/VzlqpiVAc/u7JBtFlgcA40gBpeo77o4Jmqmw0N/uXY94prdoEpfG8XUUKj2xSHqpv/LVC2E2EBMgixcP9IBpLEp03DegFYaVIRwCVCbgioxV1PfVPfjC2TxtjMqCBwc3V54X+wL1i2VSUCYG8njaus6+kYWXs10aurXI1EFQrjp6RamyUvHn1GXA=
sig: 16tAqWHzkS0fkGk1WLTi2CstgV2z98oSWa6kKSPDosZmAVylqnX7xATHUUsN9U2FYSzpdAgaRweVzdiFSlUWCg==
---
entry: 255
seat: insurgent
do: discard t697=sunni
prev: MzqTUOWjN3xDdg0BDASTEFfQHR465oKlvvwpHjzFh+8=
proofs: AAAAINowbdXJy2sJ8lVSSqh/zA7fIQAtQyTNt1Vst1bxFWgD
sig: pIbgoQODOBiNuSMzFJAPrNCv2dpc1L6zM8PgMYrqK3l5NXVqwn8+UO08MMgA6U11xAj93YjlIsJlcDZOjVzXCw==
---
entry: 256
seat: insurgent
do: major discard t694=sunni t695=shia
prev: C/H31HIQJWfGzVX3ammCTUFEIEU/RuNKDw+xC8dGMkA=
proofs: AAAAIBc2S2bZGYrYrpGsdhOm0ulT3OLsA1Rrk21t4qxHAGEGAAAAIPxbRcVS/m1cOT0/zoODD9tu4zxtiF9LOPT5rgJ67VsM
sig: hWrvl0E9yLQqgXQEWTDey4DMC/Yunu5kdbcm/dbpOvWhok+z5yF+LoJsOo6Sqq5rRGRwrhQU4X4xRBHBu0rmDw==
---
entry: 257
seat: insurgent
do: move t663 t664 t665 along gardez ghazni
prev: K45JGypB93pRYZVCv/swmDc4+KtUkeFDl3JK6jNhYW4=
proofs: AAADgAL/r/WdS0bMDZcioGBRwMsBx02ke/q9X8/vsrmIu5+6BcYNJw3AEtv/1LHQofNzFSnPSkxTYEac+J2stRzWUJIC2jh/KgDuMgv+MErmqi7LbMWB1LGEx4+M8z1DFOSu6gV370dXsur25+tuiLD9etv+FrLv3Caqnm3pKb0XD8L0B4tYUEdKsUINXjPSpzuQ/imlRA8Jx3VXtVCW61koztkBfxkREEh0SZqVOx+yh2ZKIQFsUVHRqGek++CoAyLSqg+wXKpjQDxcOVcQhXVr29cl/bRLmIuo63M2PjfzHzuDDR2rvtiTh4d1LPo27/fYqat7d++y9//7dCSmVmHQlwAFzerO4o93R8n0U4AjiG7aMHO13OUyso7NZb/sfAnTsAzzt6ht7cJF8yv431GIg178M99ft0eiZkEZ5q8FvJDZBEYqF3jL7ndDhdYdbtybMYKGtlVT1946Ta6OhZh+R94IbFP4x2dO+kbSLEW4EV9gnafPSfY5/Ao7VVW+WoP0KAw6Ck/iTyzHxHFawrPLtVuUTFRCBMOYrZh+i2dYpi9PCqHzbNPgqAKo39Jou9xCnBf6H3AnmJmZJno63OzToPQPiAYanYx3OzT4iqw0yirpVduDt+kd9FOQREn22zsMaAsDOm4PGbLVt0rN1r5bJRkTdeYPLm9PMSJxdFf148jQC+/khNu3dPMq2wT4kvm42tm90v3iAT3MuRRKJ0ytcAoBbZOtsmopvkOXzlsTCyfnDnAGEPiSQ84o2wStyMqwiQ9KIbaDu1dFdYjHjyjxDA8Vu29DxeS8gZowZg6hlmDED9yAjZbkiyRlyGwT4PKmeYq3Vxb8b5cueGAS2YEH+88AcaHj20WkIzmxCcjGMXZSgcMuORG09DZXrw/k1MoPsgP7EwZdpJcv9e7GN0lwPGK+9ZRM4yBQN80aWDGfWUQqAVhK8Cxivc1MC2wBeX73HvuqUoS5+MaKDDHbKZmNF/0Eht2eGiZvl8R4x4OtpUjSgcEb7HDuEA/rT6/MOJGSmAVPgjInB9lsHYXMMgB1cW3J1CGvFjagLdAVmbhE1N/BCQHwxmPLhtXUXdFUIcuesL50P57cIEbnl9jD6MZnRUcAiCILqWtkJ2I2ArY8ecp1Rv0XuK0zU/4DSj3EZ+avEQ5XI+8RrM3aot+na6TD80vJVXnUhD1SatNgzt5pniea
sig: OtKyL45hKr7+qlB9rwQghQidLJ1fe50mpljBZmSqJj4Y1E8T6sxzroU5bJfbPhDqG9jnOW5kXtyAso/TYW3WDQ==
---
entry: 258
seat: insurgent
do: move t668 t669 along maymana andkhoy kushka discard t700=sunni
prev: pcffk9qbW+f9Ng2mfuP+aqT/Qn1yDVUyPQRzC3bpdus=
proofs: AAAAILeOAhMFVSkLYUyEv1jmmt3fvpSj3NapVVU/9ChLrZQE
sig: BtwhCtihDUF4wiPyXE8XDqA4w+E4csGooXcg0P1A0LSkpOqVmrFNLat47HHQR36uVby+Dt/KvsRV6SDcqBQWCw==
---
entry: 259
seat: insurgent
do: vouch
prev: qJxu5L6WA7wWeehLSSZ85iDq1ck3fJJynjdg1hwSEVM=
proofs: AAAAgAXeTTa4B0xjoTW84kRMumHuOsgqMWa3+cKv3A1/dDIjBCrXW3JXMODul7lPw4wGvcNvBWP9cd3BFRkBZjt/W1gEVbBQw8SP6NQZDLB8/t0C0yBp0QLh+8nWgGpwEsLsDg4Hsg2sgASEZDhU9Nt6aB2lRccWyPBzsn2b0Xz8aG5F
sig: NDlK3jZA9LcfgUG53ttGNqvasB3i4dvGan6BjwxzDBThAf5CZjJ2VoFeRqOBWgmL0fkevprNFnXOUrkF6RSaAw==
---
entry: 260
seat: insurgent
do: move t658 t659 t660 t661 along bamyan ghazni
prev: GDYNRslHrDB6YYIaqMYPsKa0cWe0Tq2GHfvmk2nyoUM=
sig: 5pBs2CZZpU2QcGBeXQ9xl8od08uvLK98qCo4AVdbCsMCUluPLKZgtIHnO6jQ211KCQ0GA5BvZlEp8KqctSLaDQ==
---
entry: 261
seat: insurgent
do: end
prev: JgpnqV6pZqZPEWTfBQMOdaY1ozW7uJsPlqd1VaahzEU=
tokens: dMpYnwt9bBbMr11r5P1Z/3nGrqOaK3LKGfT9iudkuj/K/mJh1Tx70DH7xPca2xyDxfhnKgfcSlrXvpnydQmVQzwpISLOkq0yIlCywj1zL0GWkTeNJFSviV7/i9H8Sy59ymihrBALTuIoN90SM6HFUN8NPcihOz79FsYj2Feyal668XL0EmQI/1zA3d+7WqEHmWAI+pAp3H+iMwJRbTJLUbh2ORMmNw2OYVuFE1snypH4JcV/o4rcB32SN2cMQjh/lKE3C/nat3GMXO7oGMCOQ49wUeGfwzLzBOKg41Vs5Qs=
sealed: cXZDI5DvUouN7VZo6a/4TyzmeUWXchfUwEUr/yb05KCRy4PhMNCwZ4fCrB0DfmPLXPURnGx6HkUmiEH1xNgGB0e/w/0+ue/L45w9Z3/NIQ==
proofs: AAABwAi7wmsRKoDzlNV2b3XA2EIk01VvU6z+FT6HlDMIuSaHBKBtUOdY65Uzs+vwzoQ3s3tyyXGkLE/c/YdUbMyUO1MFzKK7gUzTSNaSFOYGEU/vQ+hit0EWK55SPHi0zTI7AAlj6uxUVJfcY/ZQPIeecz4vA+zSnhZiO1o0ADHcUJp5AG6vfEkyAWTzIpsscXL8Ytj+ADeu5XmB2MGlA4g42wsKP688q+uyRiyMk3IB0To93VMs0b3C9Q7yIafATdFooQxLN78Zf/dkf0wLUvGxfj0OQdyzGIZf+CZ0La4CDLavCgJGg2NKxAAX9eenzewWmPklv6Lks8lnVRgHPsfcXNkHOo/ThhphsP4I9raPU6Ogq+Je1gWM7VaxyjJegupbwg63JQUP/gUYJO0VYvURWp9HtZPS6SqjA/1kYhc7r85RBSwKdQ8Zz55BtIvoXS+La9NcK+NrxRhkwZzGRZp3LMQPMzGU9J3+ltiBW0qi+Q/2IrwgE2NyRC7+EjYIVckoOAE2HmMx9+TYYvCdrhvpFn+G+Ehf1PExeN0Vo4e53DXgAtdL3WQLwuM3zN/B6io6s+uvIOWPqLjkvPvSIFYDf7w=
sig: eaSStd5vmFH2HgEjbepsUtqzL0mawSx/28NmP5zzLszb+ziIyau1kVhFj9mMNraKYXjuXJ5j9m4lMUW7tDiIDA==
---
entry: 262
seat: insurgent
do: remove t708=insurgent-rumour
prev: lObG28GQElSeNIsTKpZO50SCVeSGrwYuh5/i8nWdVYE=
proofs: AAAAIFFoc/PAdaDvPLIbuG/c6EwGwvoLkWPsxRs7Ub9MDdgNAAAFYAgrY+nHStCZVDpLQNYBrg6Xh4Q0a6cqmj8guoWfx5z+DiNpOIJkBU2Fl2Y2YrBT6/RiU3nNpr3b9tPOK0n2+IcKb6uMPRuERDKgEwHYDXPGNjolbY00eU+V45xQlZa9NgXkls7+AaWXZqIQnRW7MC/ryncLC81erLEH9V9UXSyLC911G/W8CBcPAu9An8RTyzkC8I0k4BXyw3ZmcVnq4vIP19ox3e1jNbCNTZgeO02h4GTIRZN6OaEJvaBtT/lpdgbktJlFRmpJ4OeLxloZTXvgqzrLwwkpZwfd+274wHJsBwKXY03NUQ1H8SMOy2PvqxSppK0aMZmCgIYRciOg+JsOqBZW0izapPJ+eqjXsae43oXq/4vAmITSgKyq3OcqRg6D/WsHy4c+fD0YIbkmJOCDbMgVGOWRGpRanIoIzK/eA7mx6O6QsG+qkCURMvPs48PTI/vKWn28KSDo5X3JFgwCnm/zgYwPQBT63psKxHOn4m3mwFU/fBw1f0CRrpRIdgKaMosHUc9ncgvIP9ma/N1SEl+c4ZJxQ1yLf+q7g8sGDeSDJygWpaRj0ppHsBxp1WFEmYtq89bBjlmZx2bQAogH8NrB0lyLqGr7E4qSsu8LNyXNdBDUCSEA2VBj52uf2QEESgi2olGCee2xkMoVoJZFG5aPvY6QGGcUKS6d6XVJDV87d11k0sz18v4lGg/8RsvmRMBwPcAGMotgbhdlWNULanWUGZxxIDnjad9cmsGaXMRXZg6kqrI6hr3nprwOXAgwf8OUm6junyTXHmmBhsSH1SYohdH6gCfuJ8HTmnYUD+BOVQCdAgCy7ac0eIkqVdyP28ykVD7htizTfa4COPkPZlVmmv/8rudHcSinjdw91cjBImLQEgwrPTcYLdXRZgKe9yFCvc46YUrPSStENfy4KqeJe+wHTM2yQi4riC75AOkmoRC6oIl7DzJ8qocEy3+eA0BXYhketrg9o5chKhQP3UX31cC1ApqvbdaLUPKQeT+QFcGVhR++Je2wrEaJ2ws7x/wDHEcnOr2e0C3732IMeSRKNPNmtNM1AoIMnB2HDVCInWQzRZ8zas3iU6DUTGD1wOr/2EA0DokF8K6HhhkEZPzGh44uFnLpVxe7jPmOlLC3fwUuYfBY1+RfY+Q2AgYvTncZ8qSrJKkYHGL5q0WBewlp5vnmQTXipJMUSVANCitt2GluKGjmxRyW3ae++YPrOPb8+4fO33do1w4mKjkCFKbzOmXz43zy8An87RZsolB/cQu87zhfxh4GWzIsAAlIcjWIP7/Mj3YkgwW/kMiFdJvvHL0tg5jy9IFaxC1CAAcEZnUhGQ/2upaC+jBP+aXhpu1dKMSBX3EVod+ceLoBnRuMr2V2Yp6+DVJuk/tNDPvt6RnH3xdREvmgqcx10ALol7BIQCqhjf0C96dUHmq8XMajxhBRIaZm+KYvnSqyASEEhkdLpYNhPKHDfm35cGPqmvUUN8y+k1GvdvUpYsINXPgNuuok1PTrSMBF8fIwbF8ZnSmMBDNVwf6H7wnPdAuE7S748DLKplLAELy8k9ezCKEnTXwoyB8OtZ8cBqk7CB8MapM0xwrfLHnux5FpMKzmvik1NCAHGJl9o6qW+cUHUftDcKJRyWbT9wKl5W8mDA+3kgwfJqw95TSIqmYofQ2y1+PYiiqDYsUjLYqariJHoosfVOTM7i/7HWx7Q0t6CZj+NhV63cnNSWoToDLMkRZwrLN2gWM0Y+bfFZNe/B4A08rx8lS4iU2qRlmT8VgoIEgs/jqtqvC+xSkRmevaZwX7jKdDdRBLXmiA9KZtLfe7e/KAkCnHALD4xIZWuwvv
sig: Y6GmK6oE/9rxb5RYJS9ykQMRcySLpYyX0GSN/syIAZUfejmSZNOD6oDq4zdi5bOUB/WLVfvo139Qzt5aY0CPAw==
---
entry: 263
seat: insurgent
do: commit t709=shia/mobilized with t693=shia
prev: /qhXo9FuiyKx2tXelNz/vceH61qO/uY4RnTkkAS9Tjw=
proofs: AAAAIBNdHn+ZLVYginnlm0P5pCRcz2j9G8QMrEpZD1kPbBwGAAAAIKkL8FX+0dQO8ygzmpk7PmEA8Wh7A4QLDLthKSTYpDoJ
sig: CzLXKHvMNbrKYPb3IeXLsT0LiPgB3qTo1ImReH4gpbAO+yl3542PxZw+CkEtxdBdANYnNA0yGKCYCeNSyIOnBA==
---
entry: 264
seat: soviet
do: commit t681=infantry/mobilized with t673=infantry
prev: /oSm0B/eoiDfELMwKk+a9OhT4JdAUIcFhFCrm/pjdHc=
proofs: AAAAILXuSd71LL1W8AUP9tUgc+lk0biy5oLlv6hE/Sb51DIGAAAAIBSmsFDmvZxwmCkBg9mIRmPZqXiPw7sUSVXsAB6lEQgM
sig: xhjP1o81C3j9409BZuDifiQ6/KreHYQmgHW0wzs53SlQV430RTobVftPuICzKDaxYUO2dtLmNIDr6vRzrTexCA==
---
entry: 265
seat: insurgent
do: challenge t702=defectors defector t648
prev: Bxo8goMoxPpPnzjdiyImq4x9GthRERERp8LFqVEhncU=
proofs: AAAAILBA9rpFPvARQQMwDN2fMQnNdSYTuEUjluIcNL+g34oJAAAAIN2Ezgt9IiQUJH2Zrz0DtrfylsbPLTvg0G432nLmXs8N
sig: HkIPb8edZj8PRBiy4wE1lH+la03k2dX9pmkBnOZa1PKqWn9jh3d9f3VVugZTmSvI3cmzpyMqfvxdJ5mf1rDfDw==
---
entry: 266
seat: soviet
do: answer t672=infantry
prev: mGb+zIpuleRy2FAgCsYZGnP/OEGNxKec91pa0AQkqVs=
tokens: EAENLK05zG65mgLxCyNNMBeGYKKXJTulSSoNcJwkT1La64vxGaVPzaih+xHbrf8C/GzgOZFkHLfT/Y3h0cXMRQC6ceRCEaaOH+lKrOK2P9SRlSyPINgP+/cKcnUNzk57
sealed: 0/whAah8o+R58RFZy/BxE4ciqvYFKn6qAYqAyjGxvt6y3spQ4vhi/M1Ux/kOjGVszf1qIXpzBVPW8Edo6IPOv+QeObnnxLHhuTy7
proofs: AAAAIAOuzS57oXBI9JHUeDsDdPBgZPi/6FEq+p+bejmAZ8gKAAAAwAM5O1k0WZmyD8/QR/y57VR7GK2FG4WhlofoaAKqBAmMCvXYZkwKW2Iz/MX1CnZlYE9FSRa488BWw9UxcMO124MGQTN/yeKgZpGFhj41+prsucE1V2W5zPYo+5ESzGB0FAQoV40h52H6KPlG9W3GSFybABRfic8LubBCXSfaBXKjA8J1wiGSFb0uxvRgDwICKVkGFgU8MRNpVKtLa0axBjIKaLt7BcGtitnMi+VJbCnxnCNosiudtwvkMCbRvtw0SQ==
sig: d7i4Lii65qFznoKKuQDTH0WM9Qruag283OWuYfhQ4c4+wy0DNnWmdckm6go/ybAJ5A50j5VqkvJSZhQ/IeAXDw==
---
entry: 267
seat: soviet
do: commit t682=infantry/mobilized with t710=infantry
prev: LWNHDH0xseBfdkYrK6Vl6avoZCRctxO0RbELQOzYwWk=
proofs: AAAAIDHFTXRR6xx/NB20YT2yHMYet22zoCJsEUvNBQ8BoUgFAAAAIHQVAqR56t0Ym8cI+4ZVZJqVExCVv0h5qwLdMEbnomUO
sig: /M70UfC/J7Cf8qjm0YUdoouu3u5WOdfK8mo26ZjkAsbdPpA//ZVMi2PzivzrTt0eTH8VPqKqXJR/qCoioZhIBw==
---
entry: 268
seat: insurgent
do: commit t705=artillery/mobilized with t701=shia
prev: Q/OhDv+/sPrdetfXkRf49c/y7kSlh9OKWmwOa870HF4=
proofs: AAAAIFFMcrgRuf2dmZv+VNRt6ytfUXPv+TsQbxXQhwkJFHQEAAAAIHxEdW7eT4eROp1TDnV9pgMD2RLH9lIF3X/Hou4gZ/wP
sig: byCfRD8RZLwA7wFLfWrjjPHoQOI/WOoapWs+yeG79I2pYayRqEvIR709Aw/NUywApJj3t26YNV929GEpXsZOCQ==
---
entry: 269
seat: soviet
do: pass
prev: jcO3Hacz8wJ2uaIzb6mDF8oHi2eVkmm+4HjxawtGme0=
sig: YoFT36Z7T2DZK8OZE9V4ycL29LFCry1zio2ZkgxtKqQfgr+BxOvCiAatAeyKW2FsYOAoksIb4JZ29j4gnvaiDw==
---
entry: 270
seat: soviet
do: lose t682=infantry
prev: kwskE7NpxJleIEtferZXLbpRcb0GUvf7R6s+BO6J0Oc=
sig: 6WA30nUz3QWYMN3sgGC6wRJ23nqBdCPYfov7k0wsrjRUFQZ5puRjYP8EjynvPtDCKHKLEfGek1sFpTriMTjJCQ==
---
entry: 271
seat: soviet
do: retreat to muqur
prev: 2wWfdPjaw0uW6XNR5bMm+MIOyDD8UBT7HdXQu4yQNEQ=
cut: PkKKw8tkRbp+I0kb/M7N3HfDvNDp4hVQkgVKkJymEkw=
sig: 1fCMOvguH+usLGvRjGG3XB12pzlPkdhOxRGeoQ+kxpC/YoPP39kk0ZpMCeWqKweuTYH/oJ6C4/Me1uBCIyrmBA==
---
entry: 272
seat: insurgent
do: deal
prev: IkCIKeHVkI2ho0IWPL3PmO1fjTQLeqapmWDD3RY27WU=
cut: lQevWyKz2s6NIU6CsU3nb6dnb+Bm4qYG8unDUcI0hDs=
tokens: kBXT8raGp24jN4ByZhpZ71dD5Ew9LcFjcYSmm/wdBAUQGMiqmTuCILPkwXb3nLAAE3j6WYwj+1mlO9brLIEbFKzcuAUcj1sEYCv+G6MpsPdzKwtJHaaD0Cg3jAHtdVBUWDQUC4hpHaLAA2bD0JvTEaXxxc8ObwBiRcYQVfHbfmNUAY7krWPnYXiQiay7DRVtEWUBuDmxw0jv3/HjbbAbGIq5NctLpeq0WrHEBL842W+mt4NYDAAwNIicEVgndNwS
sealed: 6Cv+sfgSV5NnAg3t90Tn/H0zFMm0Yc0Ryx5HCaXtdo2v7o7dP8W1+9sdd8IOB5HC2vSx57DOLHvFSDiv3oCcUplu9524XQGPTDBYVAR7
proofs: AAABgAtI9EHvw/LyYWdHAZijKiAOsO6KjvUyMEeEHsfJdZ+SDOCF+jrjJ1w9E36I+ge0z44eXXZu9TL/yW0P36MsrFEGHJA7ifIzrkoOYD0kOh7Yb9JwVIzvtEZW+zsM4NZfZQzujwQJl1Yx1b+D6Y79lrLE5aT6mmxQWm0KBOUkmq2zBE+rWFrPHLGHyfSmQbMtV2FQVKF3Dsw9nhrJiGZH/2wB/mBsJiMxOaw/vqXL5AY2qmFDiViTaQEjPt57r6Ee7gSjYdU4ONHhD2NbvfstDgBuGDG6jHLVw/SP2oUiu2lAApnTCjao3kOca0KtmC8yr3IkAE4MKvpX9SFeliD/QF4HwuHCzwfTuFqUv/AYIvo1q+95lOgiKH5AJ7ypLbO0SAYfsr0upLyLxB2LGHw0XESCAyVRbsc2MUwA8Z1Hb8xLDqRFX56kHFbImev4R90m1iEuM8DL4RhE5EvhAVBOzuQMkkJqunNcUO45jGLnBzMDwldq5mXl7iPloCCSX7AlJA==
sig: 0Z3Nj/uR0mZSsKMvkrNYIjW91xdJOC6NqSDaUPYwbc3UMncp0dwbsjDK2Z9fQFWYvFl/br9bJbV+GVQuKgzaAA==
---
entry: 273
seat: insurgent
do: capture t703
prev: cgSRPh9xrT4TmBlyiF9mMqNYaE5Dpq4pNdY+bVK9ems=
tokens: fucoRsIfgDJw9d7L6XYVXPJb+KetVSzvqPAAR1VP8HcM0FvOLHaM3FZpNcb3386XXddy7Pov1bLYImXAXToEVZy1cIAC7z4rO+y3CV2X8DNQ8SEwIxTsCB04OfNVzY9yEKhX+Qwy+gaokImm/OwhimA/Jp5Hx7yUorprnXwSmEzeN1A/D1Lj+5yR8yByQ5qofbfOhtKYD1GZIEHpDy62ew==
sealed: ad4IbrI9Dk7vFS33uXGTQpZp0uivxhnQlGe5kMEPSVP8lDMmEmPh7Up5U3L5PQhHw1vIzdC9qhRGzce9eJJ4B3riyq6BJtYw/tH5zok=
proofs: AAAAIIy4TjjAUB6CUjb8IPh9nguijKZz5gOx7JGTs0VzR/YKAAABQAcf/MLl9Lpp5dePSgAXDons1T3mUBBdJR5d0KGI+O3dDHL5OPgv7AC/R73qjhUphJvjVbkKMpiykhECemgi3wACbQ8EwWMtyXEnKM4Wipw1yyxOBfp7fBsXyehcYZCZwQuVwcDO5lnZGa4UIAIMEGwSKE+Bz0YzCUSrklmAAT7VDuqKgiSxY52wh4M9qH6SJAylQiAdzkhhV0WiRYzGemUJhf+G/W1hNVI5dsouKegYtOgIjSv+gnZkaNuI3kCQQQeRji/T/AcSYKtqJflp+zcOqyStaqGeQK4U/uN/VnffAs9XYMPcpVw7gM+aH1hcyd/Tvxp3vNn1HpcIjtHwgGoHqcbvmJH2XMrQ4zGuc//Cioju1fDKrP2kWziq3KM+qgBd0xi6cQydlO3TLLsLfRgWlVS520Z0udpzFlktASyl
sig: QKoSo/JK5F0zoHuh1Seacnmae417bWuh/sE33CEMH7KpHZQTsHEEtOmOhqeSafkgBoUqyIM4uQeAlsa3kydZBQ==
---
entry: 274
seat: soviet
do: mix
prev: iLaASyUwT5DcgJiu1PhY7nMgOJ/3NXk2wPeyf1URlY8=
tokens: VKouIid1eA7n89gmu5S/unS84H0KZoVtO8YiwW4V2hxqacqwKlVmgA6//e9g5gjd1Xw7vyMSX7mwewHAByx2HhpFqC6HokR2HQHiQLftj+n5nWuEvmDsJQJ8wcqBE8gbfGAmHPm1MjyE1iaOgtjmagJe42bRAvSDAvryzmdrY2i6yqIMC6sCchIFSQO/TtIUdsFs2aoO5PtRn3sNF4SqMw==
sealed: XIdBLJaHgVcFIFDdUeUtvt/mflWU4V9q8rU/WTF+OMcAPDsjgSvQVSRfTtPhc2XQc0gSwNPRYC9WPkViqXmF3OaVt9klz8QJ+9g3z8M=
proofs: AAABQAkogl8HbzOaMVjOznkIloQ1udWHbyJa2zbwNd2QXEh4C+7k+pfEHfiSRTXwbRIqhW+qMjUdNJK9GRLrSWSRQxQHiuw3BJh/PcLSnYLkwdMwCpm23hSVf75BNW9vUEKn5QZ8NVbk7ch/rEFqL9nRghxDBK9aE32XHKwIkrw7IMboCh48bOS/Mw39TSioq6D2Nawcvfnn+TYT1TD4Kr4F+GAKZFum3Rtf3P8fmTIjRUQmDm54nSC2CgjuLvzWSgvDig2Oaib2TZ1PqN/jsxEgBgMIfdaO2shHPfwe+7mdw7ipC2ABTOXCSHX0XPPDi+nHsqgOf69zFip3uknAFExbKJcLtwEDaUWxm5UjQm5L3RCf8K/dgW+UDyWOf0cg/VRPeg8x+PQvN56MLKspFNLXBocjyftei5fizJeSgagOwDbg
sig: E1M8zUlZwuAtwEMELqrapcA823H/L6Q5pxY/BDgnsMyeoh2ca3aBKqCiP2dfjezC7xgwvbJMH2F+xsNSJbIkAA==
---
entry: 275
seat: soviet
do: urgent
prev: OHn0/DRXEoBpw9NfwvfoZYAYnNvKV1MDC2t6DL7agsk=
sig: glMhHD3TGPRr/yX0jdMK/Glttsap7rzqVvDZ1Hj604OSJgTqRrMEYg9kmerq4OGAyC2c3lDFl1lNdNuLo/OHDw==
---
entry: 276
seat: soviet
do: move t224 along dushanbe turkestan kushka
prev: /ErVL52SbGBaJTSY3uaMyTqZZo9vCpgW75B36HkJtP4=
sig: ov32RXNJmo0Av6aduZRP7aPprl4hxyC2D6KiNzRvO09VC3tVOzJ2sDrHA+zIsNwOI5dJciAveYJ8x/nGUUt1Aw==
---
entry: 277
seat: soviet
do: end
prev: gx0evpR+uIyVJQNST/pdvgrrdSdpl/gqtLvJqTOUA8U=
sig: an7K66Wx47T5LUuJsVcl8sChzzgbke5aB0XZ79PI7mEGNlLRrDaJ9yGrFpdX3VIK8mrIWsTIzxCcKSxDpwqcDA==
---
entry: 278
seat: soviet
do: commit t224=armor/mobilized with t724=armor
prev: XDvDqA3CfzH7QILgqBNJdbK0yz+BT7hwrFQYX1EXHfI=
proofs: AAAAIGSJkiW9cbAWgAroWJih/wMLRMvP++FNGa5sY7lT0OYK
sig: DLqT2cj/P2GTYm7Tac+/8DuwYqVIVsZV8l0D2EDfY9hG35rMu4V5bBZDEdXKaGkNYZFvHuPlg8nIlUl5rNfsAA==
---
entry: 279
seat: insurgent
do: remove t669=insurgent-rumour
prev: yiM71zvYstAmWEtf+xYvCQ13r/MHPU5D66554Cpzdc4=
proofs: AAAAIFH5SW/n/eor/JfrgNJA1OEga+5DbHYTG3iI1tJLXwkAAAAAQANYUiNY/a5jYldQzjK4c2ojaGx36PUgVJBKuM1vNrvCAEdAB2ZA4DhlZxXjF5NmpjVcmgcYqiho+cwAN/P/8IM=
sig: jGLXq9YMWQJ4H3FPvCtisr0kPEDreyOWth4KujUfiWBhvJS948vAxyd6cFKaIhP45H856R1dZ5KETC15elh/Ag==
---
entry: 280
seat: insurgent
do: commit t668=lashkar/mobilized with t713=lashkar
prev: 86n74GpayXOSaciqh8ede7aZkgUvnAMQqd88sttieaM=
proofs: AAAAIOWTkftBeDjudDemboWNu2/429U5R59TXQq1pV5g82UP
sig: CpycWiagOu88h70OVMTTCoJK5D0ZXTd7JXODZSRUTb7VGW+VvxjAbHJjrXYSA9AY1F+BNsuod5ccKOx8HG9mDg==
---
entry: 281
seat: insurgent
do: pass
prev: 0so3TLHCpSrtlfdw3p6jyFmNOg580Keqo0NHXO7Q1vM=
sig: EDlUudzwpLaBMjkKIOGkx7ZPck0uMLdn+KcXBzVH4xfhQ0pk6jUYbgQxevVJ5fkpTi7eyD/5VpgA576aVkCEBw==
---
entry: 282
seat: insurgent
do: lose t668=lashkar
prev: 1fdMsbCfLsKKVmxQ8HEnWvMk+gT60+DoXPy49tzmiqU=
cut: v1Lc96Mo9Z1n8VPnJ18+KSFpsj6aiSk+LYTsbOW0okA=
sig: rqtSNrPafVetLwYehPpGjr/r4Jk1qlwSgIVNGUMU9xdfg6gKyPCTwQC6SojrilKDll4wU2unssFNxMqh8zzuDw==
---
entry: 283
seat: insurgent
do: draw 1
prev: stayn/zOKwGGrs5B0kpYXbhNZfjOZHthYvhe7QuHI8o=
tokens: kOln1+S9nF1UcTNxt5rY2Vv9OyLiJptQ0vLeXxBqWg1EFCX2zhoNGGD+BlXgLnUbdAgPNdN9PTH32ObEtyX9SCjzZvKC32BDSlEVvscwpk5qxM0BEoIFWlSohOeVwyUOiPi3nPe60xhdq0PseI8mPHWkmrEP+aJ5xkfxGzQpZDJ8WFJmlJxua8JbMy6Ts93oKNfgJdEWbDSQzgWLrCE4ULYc/Q5QFm2dMIRUF8VE0nrsRuOkWsDZkBoM8Ea4XuVG
sealed: r471/E1jw+JAPp4H1deYUr9KqDNzVvq9QfEGVQX/ay4stImT//p07w4/akQMYBifSgSBGIdMncNgVVamkkhhBZN/Cj3W3cNFLK+7GihT
proofs: AAABgADqo4VUrue5gNzn5XFbh6l/9gx8Uuv6NnTNAgI5znHiAdaiUKGF24fBpEFGSk2HuN5ERjCM1qCWyn/FmVfAQ1sB8wz3APyvb5Ts4KxIJ9k7DCCUjT9Z/oZ/Br3U+gdoPAt4EisbxS5wdbRPzlrPuMwEv3Q0pOcl0kFdX6t72R4vBrp/ht7s9VcY5AcS0yNoKOPHoFaPv0xpoVA4RVGGDekG+8iQjUo+u7TWq0pZ4bb5/4Laj5y7G1TCNmcYTaXvcw71MB8CL0NOxFqpM4Ui8MiPQRYmXQAa3vrKaaLhr+oMA/fFwfqeuIAC/4AE4lbpGb4F9lvPDzrWwRXJSXqEukUNSv1RyKqO4ewpJeEprnTXyX89UZnY1ASdSfB5O98ehAARf2dCrbsEborPIWgnPHadbVCxEm9XbLg9Qwc0K9pOA+WM4bbe4gthd55BF1KdxzCXHcxYJUXoagmzP1NLj24AhhX9sB6Lr65ZgZ2wYsc8fsf2J6tht5q5ZM79kWs1fw==
sig: MsiW5WquCLnbLkPSeDWf6Qww/tiW4CE+McbxO3t21tFmClmiVvZ6uKswKh0QdUkzx6PqZwj3M6+jpzMVxl6nDw==
---
entry: 284
seat: insurgent
do: play t732=mountain-trails
prev: c+Aiqr5uqpiYZ/+4bDbGzFgoAhYATNw4VM5BQEha9oc=
proofs: AAAAIN/5HZr05Ftn2pxLIf07UF/isaZk96UhlNOBJZ3iQWoO
sig: vreKh/BeEQqMnFqWf09cxez8g+r+6VJ7ud0WA2hSYbPgpQWOqUQ6AtFYMmjhEjMfmRMfe1WmqFyjpiFHx2Z1AA==
---
entry: 285
seat: insurgent
do: move t719 t720 t721 t722 t723 along ghazni muqur
prev: 9UaOyBrMJRJ/AVcxown955HJSvhF5b/JENj68SAxuks=
sig: bSJrKKVqLYJ3J5vHwJq5TnlknrJV784sG/Ax+1JdfkoXAlDOGIhGvww1R3OTVBUwFZXVufPIdhmQkzupoy0UCw==
---
entry: 286
seat: insurgent
do: move t653 t654 along fayzabad dushanbe
prev: nnFIllqhA7v62V9IFgF9eIwF0lQA46kAkBombXEd+4w=
proofs: AAAA4A1ymI5xXof1VV/rgwD5iPgRoW+QbBMtj0FuSE1DZLcBAChaiOW+SktZKs73kls2uD18Ovi4CvAt95IeNg99NoMIWIYsF7J55ufwQHhEY1e+xQ3rDt2PHWJc+9d9lJREKQned4GkBvR5y9FwRW4jxUs7pZXr9P1GzQsd9uG0VDgVD9DN95JYpMdLj+Vt1a/yrG7qHil41fJhVzVX39jM0uUPtu7vb4kWXK6fDgXGOsljnNpcqd+hKt9wBTWX4L7/pgpCtDG1GmpMeuzkCvIdE7XOR/VuhQ5IQAEkKVtNjEdo
sig: ELREge1gOnRyz1huMJuBfYyrRpZ6lKLqRGro2i2/+CTfGE9ZqL0BIRk2wl2mqhGrAA5jIdRvdXc89r5pxD6ECA==
---
entry: 287
seat: insurgent
do: vouch
prev: I27T95ekW/aBpG0upu1lyE0B3yu84zBw01TpgeYzT58=
proofs: AAAAgAUEzVEM4p/iGCzyVkLxn93H8CqHO1ElAzxZHTmHXRrsC+g8YOvBVd1xAgOdTgcMVVvpnngSwW2NTkj6l/l7gFcLd2AGS9JhMIH+wx62/ytrn5ep8dov+lHRhpJGVVz8SwLV2eI7M+FcYj8PJ7H08nXH1WWTkRKjGgstpbi0v7ee
sig: 8kqbsIambpE6a/3EHQFUWheUX155wJjP27HAn2z6PlCRvaOnYoq9leBHuH9GDwQ4A4ZsGR0CFr7cL89YTmluCA==
---
entry: 288
seat: insurgent
do: end
prev: CJbFaRsdMzfHOIp8HCes9/3ApkEEQF6cMgdogHHPM5I=
sig: m1jZSddO4r3EPq0Up7j4sW8rC5i7AzDGz30tKOVJMossEnweOStyVTegxJ8nDBw5VS1wDdPg1b67mdZRuefwBA==
---
entry: 289
seat: insurgent
do: commit t720=artillery/mobilized with t730=sunni
prev: wIj7ozbUhf9G6c6NwATBknx9NZw30eHunMGlLI2tChk=
proofs: AAAAIMYaoNd3JPQ+K1M81SEPN86P93CXFqphyb1oYlKD6loOAAAAIPTVmbiXrPTtTMc9EtVC3bnM8sQigslVnIN8d/eiE5MO
sig: h53n2BZFSXNXX6rAUKGzLtBlYdwy8NyPjR0yshSDzR7Jw7bbGAsUUgVW94g5P4zFNBYj673Pr+25NOJw6HTEAA==
---
entry: 290
seat: soviet
do: mix
prev: oBnX15/hfK2kRuZYWCkaKfExZ0caIUhqpIJv2sKbBhQ=
tokens: lIVmVFmRpNOeh0n47CwuAw6Kv6u9j6xEPyEtMMHRpRJcq+zFhxG+kSGD2zqveisClCPr3IRBNxeCtJJ2VJG5Nu4BV1uUoVVZQLihzEIpZ290ZAWmxMfyn48XBE+6dDhxsFGtYaXw+KRtEhd8/RxGrGEaFvP4la0F+mOYVsXyiDoISvnFltSkCi/i7FleoM5GbCi9qnsx5uPcV1dGdcFWPw==
sealed: WkkuSyxKWnZ2w+xlryMEgSTfnpKxDsmwLHwXpr6Iu7Y2M7q7k0pphRiZIKqzQwdgMoZMo5WHy0Nm9PDwh62qeTQ5oCVhLH8pJk4ziDk=
proofs: AAABQAKZ4Nu6p8l5VcyExluQlRL7TnemoHs/M64ywKmKtYF+C3BdvUvPvLNwUodMlwpCDRNOWwUpjbAf84Kq7gNvQrIJIh0InEIoVt3euf5vqOY4I4kI3h9sb2UIIFznIlg0iQMbth+7EqIuuY/NbTJsITYNryE3gtCzHu2A/MTLlKfLCTzLldzf1zgpuQsbT4DSxa7ayhdi/j06y2LSsLzjslcAiBUmAfEMj+616OOqgE6Nk7aK/Bz2HHmuTFth7PthNwIR7Izx7hx/S5xLyxyX0QRJ1704JbouESUaSATK9uZaBuTWJe9RUttex9IpqGdt6/HIXw8nrBF6ODRs3xvCDTMMAmKGrJn66yfhVAEMRm0saFIFs77zShcSZJk2+xvvHAfNTprUhUc4SbnAgH+p5++DwAcUgvxd1BsJnsHJHOUk
sig: i4WzLo1MUZL5oLlc1BSt8RRTOnPVfd5o5e0wG6DprvZonxzrirxpDrMga3X/Sqq9YGCf3LY7R+FI3m+GvIuGAA==
---
entry: 291
seat: soviet
do: commit t262=armor/mobilized with t738=armor
prev: Wrk0eAeYe5unFP7OXJHllHZWCrwN0bb4e+Mn0oa2o7E=
proofs: AAAAIMXLUWCDOkcxYM2/X6BXLmVjd66pxcfbMSvLkfKE8VQP
sig: k9mAeVl+MgvRdU+enLIZo4N3rfxk4EdF2lV8S3XZZJkkQ1AOivbTTU8S98qlujMVQmfKMTvzvLdkKdB+0cTuBg==
---
entry: 292
seat: insurgent
do: commit t721=lashkar/mobilized with t729=lashkar
prev: BVH/Y+iscChIjoKETWCVjuUY7VbXEkW2uB9JxBJBM88=
proofs: AAAAIB0KnZYAhALZl05PwRZpVq7wSuHOXDbIBLeKZRyi5VQOAAAAIPipyzOX3MX7Lk+NU5DVPiT9dEgRAopvH28240WHQjkJ
sig: dGPvfnfRsmTTe09Bpw/ddaaFMgt1yZ3xqczypvU/AQE+zOVOfq4TuVki6DUR+nIQqrBQBr6EfB2Mbx9j5ZRBAA==
---
entry: 293
seat: insurgent
do: commit t722=lashkar/mobilized with t731=lashkar
prev: ugGOYKJungO5a+J2sbGbK+S4ItLoO3rtVngn09GQ4fc=
proofs: AAAAIEY6ufCVF/oO6tik5vQbLqZj2dJBuGYaOgzq5Mz7+48JAAAAIMaREuls9mHj49AXOMQ7O6xmlRDUl+f+MdiNbTY05BYA
sig: GIpKW44ezpih66Eq7Mm745Rm7S2FSWcwS/3qkE+v6zHaQkN1ZIl2akfJvSeVhltC43Z7cl4xVGzP3w00BS0mBg==
---
entry: 294
seat: soviet
do: pass
prev: slhrL9cDewxCJiXEJ8cB15sGzXMVQ9OXeFyDLKfCER8=
sig: e9LQKdfsvskdJAo4miQRyuAbDCK+79X2XNzl/4zGFszGKlzOfVpATQjM9d7YJ9sXJanV1RLPkTf4+VGbHL1WCA==
---
entry: 295
seat: soviet
do: lose t681=infantry
prev: 7j9Wvm72zeZZrzlKcd1gZcgqkkuLGd/CpL4L/Wg27PM=
sig: 3ZlvFgwWPDoxaOpxjODnQaLWtHFs/CO/JOHWu8SGLJCKjactY8/82Azeb2WhBdTNbojW8lgAGMtHeLT7fp4bAg==
---
entry: 296
seat: soviet
do: retreat to qalat
prev: wB5bdgzUWCCPlFApj2GwIKM+2G2vcK1s2JWo8ZDbNrk=
sig: 9KFnjtgovdjjnn4Tf2tsG98fLN8aWrTvhAk7LZaffGLS6aveMaBcxzCJg6GD32R2aN0fE4Fq9XAgYSw/892GCg==
---
entry: 297
seat: insurgent
do: deal
prev: 5nwzfZ6uzzOR12OowGrpYfIiTRxlsOL3EmqilMsU3fs=
cut: 0byyA+EcYzzDKckdwbduIXFF6YjH2o7bkzcojb+6l54=
sig: rD0v+BmzQDh432E0+iWD6ILbEDbhzoe0m+kGdYpdnyYvbU2PefzBJ1F+6+HvKyv3It8gDAsiNvBSoFweph2nCw==
---
entry: 298
seat: insurgent
do: capture t722
prev: TplFdPq6SAO0ZsoLMAInGMFGdSuxxQhOuTdyH8jEODo=
sig: KXdWfxrNc8YK+OVVoXpo+YNhWT07eO7PAnYZIICEmai1z62Z5xoNTmDWKUn6pqNZAXkdJ7Ouwn0JqZJ5zSBaBg==
---
entry: 299
seat: insurgent
do: draw 0
prev: LopBbCWjIipLE1juNg9Ib+ZnOKMBiNPNrizr426uu5s=
tokens: BMscGC6y6sEJacwmZriz7DTKC6/hw7g4jXnWopi05Gtks5ij6A7I7wUhaA5QfZsr/LWkK2VOsWyeang4HOW9CMzEUvG4igwHpeNE6Wz/5rZZ9/0+Ki4AICIxMlDiVS8OuOlnRTIOwyPzdadesiZb49GOJUEuZv7T25ziX+WaUVw=
sealed: 3vZxGGcEJzNjEkPw2NbouJcnzxU3irkqYuilpi4ICvPMqyu9Kx3i7iu0cQUC2pjWj66af1s/WKxNv2dPrg7dziufRi9YFZRBUhyBkg==
proofs: AAABAATMNbmkEFOYHJUdtVkVwvydRojhZPRfhA1jDKrrx+CmAaokylztTP3B1Ot9e6+6gMCWCwX/iDzYokHLGsD1jNUPUm8sf9GgOjB//3XpS6M1blC8BvqgGT/tRCugKWL/tA+zvyjXDecSlxdSZ3b6eN5S891MVOBM4LDB7f78U+LNDz4W8O6vqjKqa2pdS8UfLU4ExNS4YoDY3GSaIOh0MyIMjDt6CXlNhjKOxp8f/zfQGVreMJlIU7BcTBpXbFWZ1QXs4YL7CnFN2RwJ8kuyZf5TuWA4JbRkm6Pjj/PfWXJ3AN2HuRPfCgW0vYYNdVM7V8taryaReeXGn/crHt9ZScs=
sig: Q3LmXJ7tGSlJnic1RgFqUTKy88qSQ/jycOR98WFOpcYOi36CF2LUtzdgyMJitToYfN9BF6UynvVYFwQD3frjBA==
---
entry: 300
seat: soviet
do: mix
prev: Xp3Ubw/2CZKA7Osm/XQWFMwRm17Jmk7neBx90GpCTiY=
tokens: 1hmKsaGQnTMbb1PS3+rm3trHShnFTcjY1YNiuenxwRJY63s9OPZb2sZU8O+Tr4xPKtJl9IVfQNSQmWbaCU/KZxx+7Eb4vdy5WEOc3hkbOc+S83bOiI10aveiNPmgM6lzQoTvB7rnatPGI1tcVRf7K9hTxaCzprytGuzLWslUVF5gUpjINUMi/AGK2homn50mKp7DMVKMjxVhxR7mTEoMapx/MTyO0CNzDTjyK+3tCnGxs6AZRaeobRs5X+ycqhRY
sealed: SfvsybjMUp1hj2O5r8l49c+bGv/WJBQkXpQ2UEi2i+4TcS1DhZ10ESfg0Eq62wbHFRyz+41GnMVCzP2MnaW2TW1M9BBJCbSypr5s8Vbl
proofs: AAABgAeT39Cfc06zXoRKu7OdEmtIbpJ0qCrQScT22SI4MCueDbYoEtZWtLSd6YBtVmbzfS2Ws4G4b/t6b02HV+Ax7osLVbZQxI/HfJV6FFwTf7ThU4mCUzqN6twsbQQi5EvJwQNB5xKzNyfWyu2HU23eszmC+Ig7VRAaB//5FlQqGCsTDFSUA2OZkv2sJr8EssCwRxMI/8yWCfPHv/EMI+KOnmkFQAqU5ouQgPreUjZdeYKUglcU2xPhgOg/8ParPDJoMQBRR0VYuzRVbtB6YuL3CWXlqjeOGNfGTx5ycY9aWnNjAUnEA031rN/9ny3VrTejnyIADwtujyGyChSKejATFqQFHXQ/J1fBDaer4aZUg8VoJSLMyJWpxCkC4Al+UoQjQQJrzMEj7CF1VcH/pep4ew0SEMfvWQtglS0bRcCZ5WECAJt2dVwmSXr5xRdXcfuOqk+vDt5ghY0jIKPB6+4UckkBlh6khvPQ6uubkYCSSVdxggpcoF4TCdzNinI06cQK4g==
sig: qM6mIJ8Uao4t6n2slqBBd/OM9tEUlj/eZoSSS74zmzAV9yl01Ykxh04oLRnWF9xz2+kgoiTlim+I4xxer5ygDA==
---
entry: 301
seat: soviet
do: resupply discard t744=draf t745=draf t749=armor
prev: 4tKKvN77FhzMyCDsA3JEqfR3kmDvfC+Bau+KwCTgnCs=
tokens: +rgcmvvSlyj9pYPU4voKA+GwVVLEZQf450jA75hyrzMAf4vxPcn1VHHzCnUN/3vaTlIKKElWN0ImQ8DnZs4+LmJ4bB/1ti6/dTxr+oNA6BouAuTJl1aMH24SUpOFknkbaO4bHyUv09q/DPHyPy+2tGe/S6M030ugyiwQMvsIAwxU4wkQburO/bX0q/WFG7PRdNtiixcGkyLkmjztmfXuQ3hnRleujZyoR+V282F5N1HqXbHhhbTX1qjs18oVnAww
sealed: 1QB052l/O4fMbs70ylVnDMQo4cJrfq2ocLOCftBv4qfuj2akEqzueVJ2hAqF89XZvxWHCAnIqCpbBwrCRITiAkOf5kccQVJn30rs9L58
proofs: AAAAILMfe3P0D2I1j9wmZp9FSvLgxRM/3qB89ycj0MbkN3wBAAAAIG3f83aUQWT6mN6879EHg4I8k+TbPtBwwAfVYCOeOB8DAAAAICgUHKn5fCH7kn3Ns2UaY9CSJlrPP9S+tbwi/vvA4E4JAAABAAf3f7X9uDRFBA5hPunlCdAD0DJyRrDIAbH0gCenPAU3BExVe3ZnVMzNSBFOil5VoCTr2R+4QTmEkWI1DmBhOCkFRjTAxwm8osabCJoC5ZvE2p5xui8u7p/pukxP07pVowRPpLPj6Lb7X+48kesyBMtmO8ENIKgpqv55H6yWDyJXACpv3W0Z26136zsVPnM3XA1an+uJH48apXeZjhFTZwsJ4V2SOqj1cl73yRAsATxeUdYXE+90FzTW6ycmhtX6jgKzZHe4maSUAcqzEMrxT6sBTRcmiEcmXb7VkquAcytXB6xBywYOWbpNvGpLNqTo9iBCN0h+kLirbmbMJkMyiWcAAACADa1A6+b4kcSTCVNFzkb3P4lvkpDVTEHvrDhMaKD4+TMFGV/siOcnqv3sOcSGmfoeWphkny4N6cWdPIgrUBMdegZ6L15bAbjRSKV5gJrleKAtBioYk3RYIwD9Sw/qm+RZC2DMH6gd7aSUylE2VL/ZTef8HPckXLrvhJS8VhacCuA=
sig: RnNi6HWK9+Rwn4TQzINbfO7z/sO+RgJh6dEaSQH89ePHrHpPcOLjLqMDEDHmdDClyVjpnVnEdbZdBd48rdweDQ==
---
entry: 302
seat: soviet
do: buy t753 in kandahar
prev: 7gqT5b1CKQdlMd1M+vePDD7vQaThqi4MRUc6llpsK1w=
sig: Z+nFY0sdO1s2V9xxIfzsoCM806GXiwDrREGXimCulBVfgZ3wbvsQrw0zigBlGP5F03b1imETwq/ZvbQVkmKUDg==
---
entry: 303
seat: soviet
do: end
prev: W8K/cfvplLxGB1kvhVQio8roKuGY3cYA2q4m/QzwwtA=
tokens: ZmPMM7/n3gdH9GvFTjr4hrwLHb7yQBu2o99186z6OSUyMwrc2GqI23vFimyXIzNgWhYXbGPgnBEzbTfZxPDrXg==
sealed: DdUMxNwXNPfklTecj1LF7e40/3DVVvoIs/4acCtNjJOY4bcVjeoITHlcsb7UcVGl0yQFyyLK1+TzgRRtHgix/VJ10ubiDxzndnc=
proofs: AAAAgAQwQidKE9w0axY//wZKOmFNCD8FkUKPnwYo4rFbkmWYAtd7NvfZe3hyCauJTAfvSHZ5pxEls62IRzGk+dsuhIoMl43MwMMlB36xkYhNkNWAJ+aD8sxtYPVNQ/RXLpsPCAC19Y7xs83GK8fsEolxDMnPP7sGbPoEkSTtmr7fv+lg
sig: UD/pAV5P81Q2QjdLUw+q3TtmbxeCnBZZrNIBs6tHMmDVsMNZDWqYGcZVZjzYa+N3rFWNKaASZ0ZPQd3NWyYSBQ==
---
entry: 304
seat: insurgent
do: deal
prev: xvZTRRNinpjniNZya0C1HbpddEqpxq7XZkOEcUkPthU=
cut: wcIC7fpt9B7tNXGakY+0qACT4Xyl2/FX6ANE5ZzC47A=
sig: j3HQ2RwaXiszhnA3gPAp/M/zbsGc1yBhAwJrG4dbBSrzo3i5l4T6Y35V0R5j+eaR7AnAxBNRHX8hzMzN78MHBg==
---
entry: 305
seat: insurgent
do: play t733=draf-mutiny
prev: Is3irh6FHCBBPrvCbxee0lucAa6b7sYU2zzivX7zUcQ=
proofs: AAAAIEz6LJB9lehD6BiA2ZLFITMuG01XW/SHo38a+wUhEEkC
sig: D/1sFMmHt3+PGjWStz0duv/CptSPhdCQ+R99tBrk28RGYKFxi+YJFlI9PldrQ8fSBd/uKkYkUcZFaKH1RrSyCA==
---
entry: 306
seat: insurgent
do: target herat
prev: cnOAsrjroTTkspqnwrYYm6IJPQ7MWK96YAzOPcAr5eI=
sig: Lkq5KYB3/U3Up8bZ00CXroOXBBK78zIZ/ZNkWFhHHT9KEIBPH6VyynFrWaqrry247HBg0c/TBdTY/wY99C+qAw==
---
entry: 307
seat: soviet
do: mix
prev: Z9iiJb+5ce27Di22uvoxLZtdU4VMgwzsTXc9M3xDRlk=
tokens: 6oyElYA/9WJrksput5FJWl9EPNGzDBoUOJLq1/GDczIMzkBT1m9MFi2/BcsBKUOu8/spzrhWeeb4S/ftvNpCHQ5T7F8QFIZfF+83/D9NEeb1CMEC559+4WSl7sHJw40vnIybTvVN3kjqTCy3IRReYldbKjUo1xn2d2Pn8Hore0fai4mKx/SmQufwgA17p83t+Nz64mWysFzgJetxnAKZRowq9j/IZDUVIT0/+Ns6e5Np1pLgPTeEacWN/PxxjrZIyDfwDwwOSJoT3TlFePdyfARHHuOZ5NFqwqPOqkhL+2YqMZyOiAnm86c7+EbtfB2t/0ZzpjVQF5qih5krGVCwVw==
sealed: zxYEPgb2c0WWEsB4Ur6FZqjUWUCGJSQZK/wqVush/KPBLb0EEhgAMNPxTxql7s63qyB6FB5vrYUK2OsWopZ3wyOJVTV4yVw5A+3a2Iw/hbw=
proofs: AAACAAy2E9H7y2OH+mZw3Zou9aDYKGLrCcrxaDULCeDo34USA22aMPM5hlZYk8zmoPFjnny/monWkr1EzlIWgNMESe0OgC/cPtBgwQnDKeBQi1cs3Fmj3mLsPFukzbiAz69/dw4QLtNxtHNXpAkKa18q4AwQNp5+3hCZyx1YvdqTLQwmDYfz36gyLHo5TNo3uqax7RhHEGkscq8WHx35W3TwOYgDdJ+79GXG/aaE3ljDXouZiDpZ9p9Jm0bMeuTZphoTTwaM8CqEvycWmQK8fhTQghw5jJrSkPXQwNX+jZ1WpfxvA+G06EUZqxBqY1hq4etWZyJd6X0b+kJxxoyg7YbqN68HbQXvjBpMbdGZ6HWed6oqoNAppjRkqnhh9dtw4fIOBAXsw4WlFSFm2js+WUztLOQPmXZ5Xtce0twl05D6h2XfDLt0tmke4jRaCMJ1HPBNeogmtGz7kbnAC33bNl9/83wICIDwK/947cVeiTK89T0AHgCig6wI+pBI9akkxy6BegiTRF67avuxybwKFIKMtYHlsu3jnRwlWOrZDRCKvec9Cacbwd9mYtOz0cA1k+0xkzAUCeMyfs/Aj9FlfnpUmGELo+UHFwrsUpkYHGyCKfgtVhPVOjiOZH2etmK/KYkQjgq9+99F7REg+ljWeAPa7ad/iwtp32yV3lj+weakcyNy
sig: a3CrwKVIrZ/zbOk3WSzw6zQ1oBXAMa6JMCVg2ytCG2bgXXyfeprSkonqIbok2Amqo/NLwcLMwyOTKePRZChVBg==
---
entry: 308
seat: soviet
do: discard t760=armor
prev: 4zClm4ixt6dy40HAzFCFOZqgg8T23v1I0o/xAuydVc4=
proofs: AAAAILlJV2z4i2IQ3eSuJZ6p9V4pzaHAWG/Rcyzadk32Hq8C
sig: abToJGkUrI65Nd6rLHki+Yj3+5nq/L9Y8auZ21mCNa7JdUURgNF1KfKZJ/Qhs824BkusXbbCZKqrw0qHEqNKAw==
---
entry: 309
seat: soviet
do: lose t450=draf
prev: Kbn0ekLxeW1MB3fL2iqnlIhjGSqh+1v8IKs2VsHa+GY=
sig: Hz1BFer80wqOH1A9PSs8yVJcPdZIgP6ry0/OmJ2ycpRx2IconzmkifU7RoMyOaY0q1ywo7ZiYOMHxdy+KfddCg==
---
entry: 310
seat: soviet
do: major discard t763=armor t765=draf
prev: ltXHgXEwdCxUQzDxpEKbnf7EBfPR1immMb2MDLniq/w=
proofs: AAAAICKcGpnU0Oyw1IHxi1lnnAfNmTvHLF5bLScNaode/fEAAAAAIHYL4njLsIdDyJqHz6Dj/GCuEA5/vVk7Hte2DYKjVgMG
sig: jO9AbMsz/7OOeLwcZIpwMtKiYN0hmVrbQWQx/wEYIDCBT7F/2fpHBhHE9IdJkn2SjKdbOsWQwdzfRKW6yQC9Cg==
---
entry: 311
seat: soviet
do: move t224 along kushka herat
prev: IqjCGihEyAFNwPq25lpNZmV/Sx8C7cKm5XGq1gFMFAU=
sig: BEmRPS0k13LiPNCE1kozq6kuAB+P0hb1s/xDU7VvOWF00voRjX4bptA62kSkcGmaVWzHeVS4wjLtVP6YEbOzDQ==
---
entry: 312
seat: soviet
do: move t689 along kabul ghazni
prev: Qo0O6SY+KBjFOY76AysWKxCL5PndbCG51EjpFTPO5LQ=
sig: 5UQGUjVT9vDMXbFNMzLmqHeDW0MgzBaZuWjc3sKKnQu1DjSyhqck0oZ8k/0DZc9OODsGypB1yPkLL1VO+JRWBQ==
---
entry: 313
seat: soviet
do: move t691 along kabul salang kunduz dushanbe
prev: ziO7cCXVHnA477Xrco6anYh8zVlHM1N032D/RefRHn0=
sig: SIcM0b+8oQYekUAbS3I1dG5yqbrh3eqz8+7R/KlfZM0EhlCyrXllyEwRoxy3vD7lSzlN3iX11eFu6dv2vROIAw==
---
entry: 314
seat: soviet
do: move t755 along qalat muqur
prev: TxfEPrWEWcyhGBZm+0XBQRZYDzWjTk4gfA3eeVBcrZQ=
sig: DD8y5roi3PFW2+VBoilGLYJopDgwsYThDYEr97BrnYbILTSrKvDqARexZKGE1UlHsCoZJ3sPpJxlDYwij3xmCA==
---
entry: 315
seat: soviet
do: posture t754
prev: AEzN0QxNmlX63GC74BwiTyAuexyVU3hYRKT7t5a9VmM=
tokens: PKZnm5c0nHnReC+BUhHPaA2w35TTZmcUYgiGqYRBfnM=
sealed: 7cn3hw209Whez41lI6vNcp/48N8PdiZi0o3sdD/KGtMFJElepqSFqDFtakXA3TLPexUesO9cVvbt9v+I4M5+vOniR6YhBiyG2w==
proofs: AAAA4A1S7+XOZW5inQ9uSSCoNap58jNJ/GwIJCi52f28hQgPCTnu5KyzGl1X0EcvVE/CClsKnmA+z3UKyAYqAyfT3gYKx9GHv9eh/sY+cmxl4xZ/hmvmiV9FaPgmPyOHGo5sHAnwF82FPDMT6a4RL/vbn3SHXtxwmK+hVWWN1EtxpLbIDH+TKlt/Gcl/NmarSqxh1tIwzZ+3wLLLHL8c1s39NdIP0OaiglCohmo/eXOze7eLhMKVQvY0zc088H0uP4/nwwGgfIsJSgNy/gbQSO5XLhWW73NgV+56eEtu7SbL/Lul
sig: vTTQGPu2Jy7+AKpIqGfJ4fW9YrpMg39Pm3upSsfmMuito/ja2DkvV0Sq92u93yodXDdaQr2YArekdN0hnGpZDw==
---
entry: 316
seat: soviet
do: end
prev: p2ZdEa6VmfJx0GBRUFHsAR2wQN16FJ29SBWlDGWWy3Y=
sig: /Cc40WHIsKY5NQVwnweq9Wnf9NAs62ROYsOKyUPNufYWkn+9s+s6IaUiYXFkIT0xukDz9NxMDatLo4YEw3v7Dw==
---
entry: 317
seat: soviet
do: fight in ghazni
prev: hcaov5jhn8XnTio06pVBC2RPUHk2o8ygvI8Yi55oCjw=
sig: nFFbdJerWaq+7Qh7orXs/KrC/XNk/GxJrSidPgwyEPDuoVFhIx2vmh/y7PJZQhEvqDjPXfIpE3KBCIHXlszwAA==
---
entry: 318
seat: soviet
do: remove
prev: 54VApwSospTIKBOG4p8SAz+AZNBLT1ba5HW93DwLvQU=
proofs: AAAAwAklwx5Ygf59Tl0vbiy3VewzQlLl6Tv9OVK6Zr61YlfXBSY6xNmISDpFpVIXAt3LvoxgN7j85gx5+t+kxIBvyJUBMu85zJjbdUvM8cDlFJKvFJKdRY98uTob8/JS3g/qaQKp2IZ9IZDId2ehIt86Km+DWM2keTfr6lehw2RukAuhDq3Z6CWsfUy6Od10YfNLbUh13sPQIWNR7/GLUW9RRdYITMtdHRQOXL3jSyP6yvjsCF10ZFqTCRGfJ8LvQo/LLw==
sig: HsM+5WLZwyZcJUR94RawzaUVsw60U/MgVVraluMF6oTq978ep1GBYGOvsjJxhUAtQZwj8dPd9N6FU2TXllabDw==
---
entry: 319
seat: soviet
do: commit t689=infantry/mobilized with t758=infantry
prev: gwcvE47+h5bxCoo+3T0+OrzdBE0NapSLO+qyKxWvIqc=
proofs: AAAAINK7X3LSgS/cXLeXX3RdKPgqRkyAZLNazrQabXqwcWAOAAAAIAn4B6M/Bj8Po7G127oMYvMFQVIp3FGphOJB6CFjJscP
sig: mfzyC9RUzJoNHDGu6yqjX6tUPuNrUf0YYd+hwFkWeye9XASd/D6kZxe8+qcyzWTQpsCR1UMu56CnsN8VAhOTDQ==
---
entry: 320
seat: insurgent
do: pass
prev: T3jUpOS2A2iezdK60JJdsj0/o5bYhILUoYDA12FJp1Q=
sig: gcTWORAuu/4BIUWOp2rY6olMjjkfJYyE23DBmGAIoBn6g+lf+6UtVbTaRcsk+MpqdRc7kKg5RMuD5xy2oaRZCw==
---
entry: 321
seat: insurgent
do: lose t145=artillery
prev: qHYWC422fqRWeLBTeHfxOXQEZJnWQcF2qlcLvJ0uLD4=
cut: vm7NAEAZBPhomHUSw06t/qWwW1wNmXcq79o71YPRVsU=
sig: NEQK4YtlVSz8PkYX31pGe9+ZE5ujILkd987ASmGgYlWv+da7M9esnUZumXBH9seywDcAG7MgByYOh3ts94hyAQ==
---
entry: 322
seat: insurgent
do: draw 0
prev: LZglZ2j1NIps56kkg3XjHgYeX5d4xtqsux44W/etWIw=
sig: ZBfMsRwQ8OWx8Nfjru4xwh6qzHoYhiaYQ3ssLK7rBc9pjWsgoiGe7Fvp/HsaiQ0p91aUcjoRHhJNRSZjPaHTCw==
---
entry: 323
seat: soviet
do: mix
prev: xNIFxjH3L6i8FVF6JUs/M/OlZ8Pvqt3Gpdf678Wwvj0=
tokens: mACfc/cBh9EvMsEmrGa7dtPNM5zy15rFKDlcRJDPrhlAEq3cYtyELP4Z7HdrG4HW05j0uuOKABQoYo49IXUCWHzAEFcTUHz8fmxSEY19UhGqlbqXKq4kiS0AnWzGhc1g0lZ4djo+6V6U4sfQUzXX53CXRN+HfstPokRMO1jbNw0ihJibawF4bjS1N7l/ZRaFSoZbb1fFOmphZcBVIXCeOA==
sealed: Y2zJahdYQ7l2QjynRa1EZ9ivDt7h6y99eg5HgRuPbGwM41VL5jUTMHpIe+ZoHzsGHsMpQ9mmlAq2ntGxewsY8KJP8VL/ixGO+VHVV48=
proofs: AAABQAEnvmaRRrsP4xtNlywz+8mu7ASmUm2//rS261CwvOxbBcpaI27djcvcDVZzjJbUM31zNlFbrO9/5fdcZ0H3GwoGTWOzJkOG3dL3/EmT3xGQASdVjbHgt0wruZEqtYg7BAr2RX502VkVZpCDqkw4CiHy4cqzBV5QQ5WnS+paSJ3vBWPWv9IRTqZ90wXeCahCiJHK9lDPhzTIZI41xVdqppANcD3wVebIA1GIiBfomGHXzzZtHcFzxzZID35nH4jwDA3eLGxJtEtgPegyOPfs/j/Ch0P++JJIvPLgFYGg8n6wA4sHnAg5yzoFx4t90QStAi6VeW/bf7Adgw6OROH8n4MLEJnyTspd3uVXK2FVm6FGbfpmLPmJrFfmmYhbn372RAzy9EiC/r3e+6vTeoPiUY2QZ/TC5fgJxIUX2oE0mFdH
sig: 35azWQQZVKJMdz00qxMCZpBCVuFSBeFedORlZ0ixxgwQXqDk88SRMBlYiZuYgcncBABSrGGqVXoSq81rfpEACw==
---
entry: 324
seat: soviet
do: fight in muqur
prev: cKdSbevji4oXCNxBqyX2lGIFWopsImyIuuX+oQQX5iU=
sig: zL7W9UDNTAzZCR45J/ICzxnQNv7C8BV7TiXgS8rF/CY6wUZaxAOmKmH+9ZI4SPHxZTQ1751ZuifWaXHs7ulpAQ==
---
entry: 325
seat: soviet
do: commit t754=armor/fire-support
prev: eCqO5V4BOOY3iUe/cbXS7DGaJoWSflBuUVUprhpOUYM=
proofs: AAAAIE7duP8DDVguvdQafIlqwh83TRz8/G3jwnvH0YyCTaIBAAAAILAXtMUj7VO9RHBexLoi9p2RysIzaGdMglqugLtD78II
sig: qbp2Nsu99/o7mvIJa5Q4g7uakqwGClf4WAKXLBYrC0IN1TpGWDny/I7swqBG2txxaCmWePOlnXbK4DBU6x74BA==
---
entry: 326
seat: insurgent
do: commit t742=lashkar/mobilized with t734=lashkar
prev: itIZNeJDss+dnINDCyNjAyKSKR82lbU1b/37R6itbgo=
proofs: AAAAIFmGTzzX2rEp4qmhNtIxRaDLOIuOC8rPsILhbI3qz0IMAAAAIEY2MfCwJMzSAzyAPtFdiDNVClWMP91777YGABt4JDcL
sig: p1PXEClSfpvgtlDRRjmvqBtbDJLBw/6eMg2+q5AZ1QTlc8t/W3Rn9/Pj9LHHfUpxa0SOdIux1d6I8Aim/8cEBw==
---
entry: 327
seat: insurgent
do: pass
prev: f5agzthakhO9KbzQLY+9pK8IiGJFYvegkuebcdu//xE=
sig: 6obbw83XRK6qWuoiO/X6f0dnW+B9XY36Ec5JKcK6SInPLah/FXVQuiyBd9gyWwbHJnVDoHGRTnCYyS1yZTjFBQ==
---
entry: 328
seat: insurgent
do: show t740=artillery/mobilized t741=lashkar/mobilized t743=shia/mobilized
prev: P9F2cLrQmWXT7Am08iVP3FHHXjhKw0w6yTO3rv1G8P0=
proofs: AAAAIEP8pbGCfd7L96qnFP1OVFbxPwkbAxfuczCrKh5lxs4EAAAAIHXUM7qXqj59CIpfknjI+448I1WME2LQD4PkmyOR/SoCAAAAIC8QAs5l7vUU4QGam3OqwN+s1K3RLUhUg/gb48ore40J
sig: LtdCV+yKzDxLIMVobXaX+armmz0GjjdEuEQi0BOfQuXE4w+t6jrPu+7OeTWoVdIixcBIr7D4Vpv9KJ+iwroYBQ==
---
entry: 329
seat: insurgent
do: lose t740=artillery
prev: nWaQVhr4rDm8qCUXw8bEVkMZcFAjJXZE248vVY9gxso=
sig: SiL4Kok4Md6pRFFKwcvG6YxD3N8K6eakjyUBWb3oVUIo66tVq0nOdRy8Tyb0nXZMFSzFKl7h5pGqew7hom9KDQ==
---
entry: 330
seat: insurgent
do: retreat to tarinkot
prev: /quobCzZwgVAUzp98gwdg0Gnzm2VBGNxnbzo3cYmtwk=
tokens: 4hoIPQAKXGsUpfj3NdYO8RIDj8dhIj6+CElShL1pNAKGkF/jsHfV+Ewd191nbjS1sWNpCqXLgir1JZ+UXKdKDb7IB6TvcMUnn0kgmBZ6Tl7mUGz1qcxrSdqzsil7Gt4U
sealed: TY0NDnzhXXBLppu3YeAWY/hd8lMlAqNhbALXFFZEGvL48p9UoRi/cvLxoFNhO9B6VsTEiISm3RHEyaPucg4CcGWQS+koETTJRuVr
proofs: AAAAwAk7v9cjDKbuQ1ptSrgkOlyGjPURSt8mmQNb2Qe9G8uSBwf6rNQ7uMYjh3Tq4CL7x1xv538W1n/QOtJw5wgJZBwLZafMue/ZJqas5bIBVn0DidopC5En7iSHPlIuZBOYIwf1B5+53WKio/0BSBVCCVxFy7p2vGLJC00mcLJXaUyaBlZ9H0fmK/5Qubg6LzSewHNli6xfWjFTGktlFHf44q4FNaQ7IDh0Hqc9hQOrjZ4+1BeP5XmMjTwfmw+IA60Plg==
sig: CIXA5jYS1ejWGHmgbbnF76jxDlqiV1pH4Ol9aCtMNr5h67RVwod+7CBx63rvOnmQxORtlRpY0DK/fKAWzB4/CQ==
---
entry: 331
seat: insurgent
do: draw 0
prev: 31K6JmyeIQnA+PDCAwoZoZK8HV8Hno0sHO4XzSod9Qk=
sig: NIuUCtYCghuP2Ebx3Y7YisMuVAoolQ1rviGsxnq3cAFMMVaUxZB868LQTJKl0tK7hzBWc4uMenuD0OM3aEBcCw==
---
entry: 332
seat: soviet
do: remove
prev: leRdprE3/uDR6WYaVQ7v/qNTHSIEMNqf/HhW/L+7Vso=
proofs: AAAAwAxjlEah6wR1fJ+qqU59+z7V1eCjs66Lliyp1f1YrQY9CavhZ+um86EeFCMD3wX0XTgFaXCQ05WMKhzuFLpm6VYIWvEngoMztGlU6nqw1ZrodIieUTr0dlkWKuApdoUJ0wmgCSkvHANKIF0lFYhKaZHyafDIr2Mbu7Ndf2GPLTjgDZpoqgmJN3oau8YXntXiGzcMhuJoeG8yuMiBTy5jz9IOZR7A1RnABE7RQM82yIsS6ZiY7LouuHrgFEpjwaQ3hA==
sig: 0R3xPWOCiCzWWsrdPC+JULbn/H8HaGsZODWRaZea2PF87f6+UaSzTafgdm6ty25sTr99Zr437IRDLm8nACadAw==
---
entry: 333
seat: soviet
do: commit t691=armor/mobilized with t770=armor
prev: XAttSi5fe0z4CX0CN2hX8P8b7+LyueHK9BuLj47/TcM=
proofs: AAAAIAzn2h3JrstkHvwE0N4ds6G6/vZJuztL8b/Tz9IsFOQBAAAAIORoXeyAYGg4V+77YmIFGeWoIqUyBGUjOmcJHMK/bbwH
sig: JYw3PLZs1yGHdS1d7pwERHNJ1DwN6lwwIQB+88B8bJ9oHctod+x+VOdG5MOfRb9BFl0HUBBMCAK+B3tY6lRfBw==
---
entry: 334
seat: insurgent
do: remove t653=insurgent-rumour
prev: 6gfr4bG9IOj8elA8leb6CfkvPmjbDF2xlL1HP2oICqk=
proofs: AAAAILrBDYdVkW7yQm5zXTbssSUnxd6VB4yTKEwsGtUjcqMCAAAAQAH8/RJ68K87nJJ19fh01iP1Nq3NwejHMDbdUGS5SwXNBH1M0D57+pTzjBXE9LQQtSmok1/CC0nlznY3/Oar8cc=
sig: aAUUVILoJqjHotApFhh1aHLQoOg09UIYctlY3VLsnO2a5UFeG0WaO44NZuEqTPCQz3yu0yiAB1yfxta8mJA/Bg==
---
entry: 335
seat: insurgent
do: pass
prev: xdtAXcmnZFcqlvoJPGkdPJf96AbT6V5fVE+HoIOIC/o=
sig: xWwH2JM1mEOV0/hdnz+s2ig6hzW4+Pj6HyazsV+b/XIp0stG2ChusD7SDvMNxPt6/BA2WKG96zFzif7VvGCWBA==
---
entry: 336
seat: insurgent
do: lose t654=lashkar
prev: +DD6+NLGbxgsqZBGtQP/DhnLFXFnBopj8zQGieJvEUo=
cut: uPc59/cEmoHXnOTnvzf5xM6mkhkjH72TPgHrlRF5Ejg=
sig: xDq4Y4TgOzblRjtDT4I0pyd+J6z/9TkPRCsQSvhWoYvrXDSI1TW8xcgQwgaFoojAQc0Sl1aTCP0FVu1K/fOEDg==
---
entry: 337
seat: insurgent
do: draw 0
prev: gvqZCQO/BAw8cJAih/0DTpPscERJOJOF9Nqq1731coc=
tokens: RKpgNmkk56VScKPjjy19H0gmaJsaJl1r85oqHEhI9XIccPG6qC0BdpBklMS2xLJVrFC5JvwqJHxriIJLB2P0bMhim2HidsyB+mlnJaIZJAifoSgfIzL0zcjAnOSTwmAFyPrCFbu5ZhpIZdKbj/JblaGvyH6IiZwRC9WPQr6OZwQ=
sealed: WJGijXi6B8LsLyFC8FXre/ohECe+uVplDiw4Ax9WbKp5sigH3abHji1X6yaf2QFoSx1Yi9mK6Qfnkb6rkLDMzcAkQ1507QZDgKXoig==
proofs: AAABAA32ws6bRyqshvuTjO+4wLEcHQBrtVaPz+XpeZNM1NjlAo7ItBfnD8noRfHDEvh0F7N3FDJHIMG3TeMLfXwCmW4NFgF3nhtEF/tuTmboZ6zxnPpVF1ZS84K+DUFBxfmwlAJXqE4dzFIryPpZqG/q8VCBMZ2QX83cjjh8dFCMF+7EAKbojecmid4ZTM9cakN/7fzXynCvwPOM0gXem5xC6hQLNF9Vvo3+Ansxv1pDLqBnwndskU3zV5O2SzeYcwHRNwk9OZIYlEuNjIOKXK3O1YNVIToNUtzcz2Atg/zgz/s2BEeG3wNJbOaBnIeQ1KSvcyQV53FUYCs4gcU79YIjrrU=
sig: Yz5mcIPtYBDivd3Cpy9hPllOARzKImSb4blqkYcoJm81n6cN+3Kd6twji7gcP0JRFB5+V8z+8IjubOVgd7foBA==
---
entry: 338
seat: insurgent
do: urgent
prev: n6W0pfvVXVYtfsxe7dmaZwW2b8+nGKOmwnnZVDe2br0=
sig: DHVuqyU9WVs8ARJ3TakJ/XhaRR1zIDXNI4O7iEQYHBV8KFsKx837Bhn57d/szEs7UiVyYeMsFbJRFCN6uiy2Cw==
---
entry: 339
seat: insurgent
do: move t644 along tarinkot kandahar
prev: tEx2zAxROTv1It+bnrMUBJe/VQ65RGp34BoYZZ3lyzI=
sig: /RWo1KprNPTfbG9WXN+wErypJIdCEzk2mDzm9hkMdbTLHF/3kq8FAOxE4h76EdQm61oRyBanySfGKWGqgpf8BA==
---
entry: 340
seat: insurgent
do: vouch
prev: K6ulsMRra7mRpEnqTBjtwgIgoPkIQqd02aH1IS30tIU=
proofs: AAAAQAQFtGAf/V6qA3dGyFtj3Uu4jSQekE4ACnTfHk+unumpAHfZBq/9XvPhfXzHpiVoTFWE1VZusPEft4Juh1Tx8ZQ=
sig: cXWnOl7Ag/FMWlkKA5KNy8vv2JQebYiT9f1iE6V9mzIy6diHeDWs6uCB6Hq7sonyfwkFfuOE9Gm9cf6C4/v3Bw==
---
entry: 341
seat: insurgent
do: end
prev: hrKIvnJMmWZCEe1QD2j7WBRToE9dlrZDhLWjl2/yP8c=
sig: VnlkCUYQTZrWfJ5FWMQYpCBg1fH39R5OgJjU7nubDU9cnlCA0RSDaAURe3qpyZreecpoV2JLbVky3sv/fGNlAw==
---
entry: 342
seat: insurgent
do: pass
prev: JyAJws5ASj9ltusjW3nEY6+WwqPtYyi2ugSq2qOfqjw=
sig: boYFWIPNAn06Miou+7R2r1NGpFCXapdEKpuuNmEV2sj5ne9KD9GaSeT2vPtjNTRt98TEk/gQ+/w9Rz0XTc7wDw==
---
entry: 343
seat: soviet
do: mix
prev: BLTL19/oMeXsYtEuX79KTLGu7KZJgYZxq1H84kuDN5Q=
tokens: TrH/OC9bh9hwTh3tuUx6O4VZajNSJQAfXaPg7j6E+nv6f4xl94sEtArAs8+Y8w9TGmsXjyDuVAgxdkRQWux8ZZa5Y21qiVVR6gkqRiY/itbofkX+D8TieDHEBM+AcjVEJm0O9KCQH6PYXXfYPoiErRxE0grwZzaCSOi+jl/ofgr8EVNcrtCytRspQ2l9NOR1Wgyx4dYgRw1Ki1fuZRuDPA==
sealed: jVKLABvMMYpT83eN2BeXXX2efuatOw/RTv7m58PfAHiUJLeG/EButMEXr9cDH3i2LJ2GQmd663VbBQseixHMmZQI5Z5tWxocK2nKAEU=
proofs: AAABQA9dmkJ7nGe67bYmtQ5PFhzlkjPpN9Z73aKB2Oh/5+2RDRGCl7AYQE5ODaGcqs//0IaXoGj0yryNuLP71r/30HEBEZbqIdJzlxi1k7Z44bnzLnHOid2C2XLJZ79BdMjYAAhx6kZUIJlYAkGvlDPxoz4muHRS0CNsIPOBgMKzzRsECrwUztyKZzjHAm6GrZ4HKW7MgdjHS6ibw4os4nLB07MPbvQSPMdH6qibdT5LLa1IIhzXQiqj4clM1/a5P04GfAkHp/2US6zjGB9IjgeweGQITuXKcCqFYrCtF7Rm6JjZAC4FMsdNMLRi9li2cBHlfxSEox5w2Pnmrzd88Ll/kaQOjbEpdrgk8ch4fDRL+UcQi9BQsijsmh4TQHUftni1MQoYd2YXcZXQHpFKHd+oEfjgXafjhdG/pP92hEHze75Y
sig: HbLAuuoVBBXS6lqEOx9VXgvScEKj5/7tCiQkRtyz7bU0VIA9W9qOaeaP22eW4iJAanZiDpoSenc1APKpIGk4DA==
---
entry: 344
seat: soviet
do: remove
prev: 9HqFg6dk/zapwPATG9lSnYKdp30j0deRVCMPKv2aFJw=
proofs: AAAAYA2k53c6ljrH1rPEo3nkYlUo8UBAVf6go1MlEZfKXN2fDMJhVFoxTMjsr2yRRrEvfD4k6KFjQ9mw6iXNGX7L+DMJz6ztPB4YzBXpwY/8xefAY+wQI665lQEs+OTuNlCpQQ==
sig: hxLzF7E0K54bSs97TFLSPnIHuD30M2CD68o2RxuOht60YPSJhw+dVSoHspQCIMyiVv2RiQUbfyUSIY5HJ9cZAA==
---
entry: 345
seat: insurgent
do: lose t644=lashkar
prev: xvFJVdzmYL6gY9yP5DAaI6FWBdQcuNgJ1yaRtaJTNVQ=
sig: ghKgqldwwg9I02rhKlrtlJxqEnWMxLmDJj44vZ/C252zyzOq6gi6BywCI7630RcNUr8sp437Xha4NrXYeCFyBQ==
---
entry: 346
seat: insurgent
do: draw 0
prev: myYZRS02Z4gjbJdSsrQRIdlvYrZOZ0Xz5mvQSpLS4cM=
sig: oFdnq+QYhIcj0r97wnDfTzMtbZMadNE/gDcJETGakPWHVbyYkv8DCpT0dHiOPcQ9v0MF6r3BF9T9NSVOZH8RDA==
---
entry: 347
seat: soviet
do: resupply discard t779=infantry t780=draf t782=infantry
prev: G1Ku679DOAh1K1p5YdcT9wczvpQNDQzZEu7TgRiiZQE=
proofs: AAAAIG/SuSEzKuG0/95iywNBuODEdWKT643vLW2VhNsrmjEDAAAAIGKneqR7FUA02KzatShn2SYRPndhxgV9I8XkNag5JkcCAAAAIJOeoFMNYtMw5VWXd7Ux/9rDf0DuLPTyzac8+Z3EtwgH
sig: 3OEjCoqeyNZTcYxUdzSyKhrnR69BcgzlHFGDtD6KFo6y/2OxTs7avZh3EY4mP5ISYK8ATbj4y9ivIFpxsuIlDQ==
---
closing: reveal
secret: pAt6a6NjWWaeU9zf0JVE5OsmmgV/0WuewkjYcFDrpPM=
seat: soviet
game: TJF0+ndZ2w9XCfjokMZMH2a9WVBT37Utv78OsGssFbo=
after: 347
sig: CT7LpI+RR/cwz1EzYjCefA/PeQ2Jsh28wy5dsb6k3m6S0BXwC4IotlNNK6SRzhfBqHG/NmwodYiEaF1zlNrmAQ==
---
closing: reveal
secret: l19aObcdbY1fOzA8jP16ilZTbLv+f84PLm4Wib8rMaA=
seat: insurgent
game: TJF0+ndZ2w9XCfjokMZMH2a9WVBT37Utv78OsGssFbo=
after: 347
sig: vWbf9gIV0egUzkN2wPm0+oJPNF7ecy0eBkSbCdFEgLBf17StLkFTY6g48P8EC7ezKHjAFlcbXZ8CDOJ9koBvCQ==
