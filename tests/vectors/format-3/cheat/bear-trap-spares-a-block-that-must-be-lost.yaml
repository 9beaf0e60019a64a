---
entry: 1
format: 3
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: UB+ydgyJBk3E2aSc0zs53oBB3jpQUnH3NSMGr1DuARg=
salt: gVTvVLROYQ+u3NOBy1cGlKoCjFGOUXEaT/uzJZrXB3Q=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: xLhMN/qZ5TrVi1Azrcahxl1x1xBq/pjVO+AK9/RMaQdrSRiLTMrdnDUfmxx8TnYHyNQLkgYuHvCT1htfyxJRAA==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: E07XYDa7i0Wvo0jLQzMDD6sYu4elTMmlW3foEdsE6pM=
salt: UmvVJ+myRxjM7VPylv4ZFz5+P0tYF/8MfMp/P2ljKP8=
joins: N7NfrOrXQcMQJYK2GoT3uXpdwAD833m7PTuWncd0hyE=
sig: sLAQguA3La0iQM62W6Hzxj18dp6qyuO8zyDghgfVnMzTPAAuprVvVPQRaUenJ22NvljuzDrJkcEtJJqEuBxoAQ==
---
entry: 3
seat: insurgent
do: muster
prev: HTo4xPxWTvJItnOjI+pheqoL45bT9xdwqmOwB5z0498=
tokens: tI2ypK129i623zOakcNtp9B7boW/CSC4/z6kcktruhlo+pBDeNYk+OjT1i5oN8+Z6cvAQx4s4MUUmDTYSHwYYS6VCmhzF+5+E6CnbYjnXDLnsTeisMXtyk/Ao0WYJCB+OONzkf1MgoJpw5oSzGtdZ4u9Tt2J8KuJWFd5QBwnriMCCeXfGCtZ9pAqjAmoG0k7Qgqb/NwFg5YzVQS/GQIkT+KOULcPYNb+jpI0UMzktIrGtljHhoJxfcf2zWwoK3tqgAi3Nha2lcYSPMAAjajnN98HGowmK3yIrhwsEAEbHzNuldSfon5KxRvBFa3A2ffIC7aSCmivea2VUgPdS+OBHF4btI7fFobJZiSBXyTjMnOhgVtzlhmjGKEdzXZGcZgucqLq4L1X3F4K4qN6IKVKKWpSKjvb9nEblnQ2MeB7AD1oydOIzyB8LGrVngU8zZtp0vu9WC8i4OMDDBw0btuYcKatLeryX+hOjwsi9u7AsCJnX8mu318DPYlBmW71QQZ9eofoKzmxS8vM3uK/HxJS4zSjUunIsod/pEnCVCkKEx10mltcmRfE2TfownNhy1msPFxySHWB3UFIq7cueATMGw==
sealed: kVaEojkEyJ6RhdzjJg8w4xfNkwcnxT4eN5iBTp2hN7hX6or+qRTrClT6i0ffax93TyRNwH6CVxTr1+zRmHYkq152Qfmfk//Ka+XRFV++4tLK/QyVGJA=
proofs: AAACAAzl4XE+kRPvsyg3ilmcxIOf3i6fpO/OE/p/XAheE9gJDkUg88xPx2aP3QkNy8Z2x7suYSxWFGoU6yLWNmrZscAKl7p+pNrhkYIWEVSHtjs6T/Ruc796m6wzMkIjlAaczgwXn+Fp2ACYEMSFSLpctQK+qNSsbhh+eMYroCQrPYqvD6lAbbHQeuKKr4WSJU7+zksweTANU4eGj0n1nazj0LINi2IwvlTX3ay2CaLOBH1+Z+KzSgRHStrrhGPwqh7WWAm9Gxm+eQKTvf1MDj9jdbAZ5aIG5cxQJOKq8pFOEnniBcYnJleo7OVqI73CGwsRj3UmJMcGbdjWnVVipm1S98MP2SOGBcCz3+58zfUq+bw1Lzv3tJB5qgBujyLehQ1oEgToY6/CPNIp4X+1TirchBUOTzwz2nBcpU8fyvMbrL7gAmoQVNHerTeipzvrpcCD/3kNsRSTzvo0H30xiSrOUaQNB36IqR1NIo/VbKNhhD0ZJ9iBL1BWG9H4+CNxNhq5YgkNv4RxKWtnxBOJolZcO/7G7n/GHa8isRl4VYVaiuqqDcQPSDCCsQrISzT1xiHSWD1/zNPTXbe76xDtE3vjR64D2jzGgTbc7trEmY2xpgk5Gfe/ElQJb7wsBCL1jY6i5Ai4lH8MDBJSkttDZACbk53HY0V74LWS3UmP16yKXxHDAAAAwAkSTQoA0Xtwhb7N8KURwTPqVaLh5dlyq4I7sH1IFTDIAmO34yaIWtTI9gv+86G4qvUccZ7YFJpFgBig2D7yC8MPzX+2diY4wahedzH5EKI6j/jW3unK9u5xeS4Nba0e1QoQgsw3lB8QO2ouDFGDNn0+LahtIv2+OIBAkJqH3J4/AqAVIlxwNTJ9067uGvARObGoWAg3zL8hi/CthSV4BLAE9hIR1R0mhbHbTC500JKSlw3d22b9apvUI5oeWOYUzwAAAMANkM27Ja8nYfJTGTm6yTngIqRvP/9O20bvmGvwMdPAswDnFLPI4z4v5YdOJblY23jCHRWlz/5LVd/5k/TFbRmEAb1oD7Ib57O18cn/UrSazrYyjDRpGUUEy3fqHpurnQcFWNHhVntve6FJCusJrkDaXMJ30H7oQXr1HtXumrKGggg5F8kTw7DMM68uoh/fp6epiTqxfXVQupR6paahG9UhDzQPbUl7diRYXz6UQo9UJn+lryH+bnjnLlT6S1zsXEE=
lock: 58Lf9CmDR/yl9Vpwg06NVMIZEyyYk27Aj0QRXuvzT0s=
sig: IX2QGJU8KcBJdSj9CAQ+VBKpAnJnf0ZJ9Jq5MQNoJBMGRcEefIM9lXCeNQ1YQQpgkl+Or0MaQDi3BLAktzsvBQ==
---
entry: 4
seat: insurgent
do: shuffle t100 t102
prev: 6Cgg0cctpGDmTWnhPvJSJYs1xQdLYAz+g6OkfzUym0o=
tokens: rPIBpXJTkqSF774vqS4CAXYVV+W63XjuuaMjwBDUr1oE56dCvTTAYOluAJ2dDdwjGBYRlItMXjBa+WnDXFviO6CQR7u5DJa1gPZX9SDvd8euC9eqgnKb0FwBW9TlNRtvYNe+TIoiVCTUSFxyVaKV12nkHUzoCA/Vkd5P4LJauAP+OJZn9YkL7jaFt7E0LHn0JDi4a+OBaGINK0xklN8FF0BHTDobBG5yxxPbQtmnZDWrNwr7aJ7OZGmwUbTM4kpESsATJTvad/v6dSumJ4+AO8r7aH0G2tboYFzWmAueWAcM3vUufTGOwzbnkKjSLDeFdh14YjjPYL7kyVrkzfQxcqqqZiBpfdh62x5Ny65Esq2kfN7zvVXZBTkw6CsEZA8mOrqPaCwsT0DgW5zfhedu26r27n5wn8U6hPl6l0gCoSa+eZ1vw3eAU4OmO0ZmrxW1hkD0zDV9E7HENkKayHQ6e0BVRsqDVFZGJhBd0XqfBe4uUKD0xXCg/t+LBi5tcNNvUNMh0h6s7YKdIteCZBAQzJLdPwtSAE/Ts2pQAIX11G6+Qf1rP9Zp3NgVUrcyfJ8KIFrBEYDp4OIyMOmLLCggOQ==
sealed: QsXGQrz7dzpZpceLwyVuZ9u6qJnu7O4wUNRhrjqXhuve9jUKAWjmRdzpHAf4AGi/v4W/HV++qOMaXR5/3RsBOIhagPQ29E5/s5f7Ftrur2DjzDC2ngY=
proofs: AAADgAEl00rB8q6khDEHAZS7i2M4ea6/rTokq/5vScdODCmpDM30g2CzqkqudR2hC1F9hriiI37rfAav0aBzdLnC5RsPmXDuoN/lAX5LeSxPQIcaC8UlR3YhogSXqPsprUadPAeA1ILiVdAF2MqEf/cI3mK57XbX6GRfkPn2dM/cq0pZCSJd6Z24abQrWc5+j1zJj3V8ZkT+TpY5Pl3Xvypo0KsFbQzWl30asCo6ZPt5DIiNmPpTA4X/STfXVsqnv2R9pwrnw2zPBwi9LqCBRchbTuAK/gzPxxFNDjH7VtBNwjTvA9Y/7RfVG6K20ha8BuQ3uB+opHOakeXcXYLVBT3KNUIIfyUXs5tpVWmSr8iQeR9i+Lv9K0U+uUMCjKv7IDw7tgsLC+xHU1iji2cCx+m/WoKR+ssOcD4/ua4RV2r/++E4CK3fgSwCSiQ3DG5Bhgu6DkTNZDAqq+0bGKk6YHVULZ0AAwMhrJJzU/7nFPdssCXP6zZeofac6QAjP7WLjvLcowRoplI4iga/6SHY/ucsRaxRXpKIbqNDqN6FGqs4kaqKAUxgWGke7dPpBfYIYanBhbqUtyFS96TJVaUDzm8huNMOVQHUuf+G5N9ZLP1lTXE+ypaUpNd6ozcmBSexlrDhOwsS0r5bxzEVGJPohnwTDlWYUJxR1F785KsTjf3zH/f4DGxV/7lfiFmI5rpn55z8LQ9BDAIGeUiRX+Sfj8a4neIEQMNMuDze/g9P1GCDoHGH+3DpdTGcc09mGLA4dJqVgwBNTgRnq3sRTuhIV/K236rgQBW6a9WYRNWOnS1lsFVdAy9fHvpFOgSvBafesl2wu9+//2V7bMdvxEkGILURKfMMA02nGHIkPyjjr9JMM27ycfsw6Lbn0Y+WUFGVbonopQRPLg1X8CtHH1urYRuVN/3lLBcJYpcnv1s/pIBg9BhwDjgekAVQBtKXCnQv3S1Kywiy1yl7wrEP91zg4zotP7wJdjtLSBtTJegRlRbm9MWFjlnePTH/YtZRbV9RjAs/1QOuyl4FmyQyfH4MvzgUqcee58T4AyttaAU36NxGBklOBycvsJ6FrWnwhazjhwE9LmavhOIGpeljC3BRtjf3CIQAtwk8bZUyr28WQfEjg6QbbqBIkvOGla/kMCxdzpmfyQiT/hhvuLqr/5f6HmtK7rLVMOFf1KH6h14gH9ukyYrS
sig: f/4/cPveGoH2yqgNeCR3X4uxY8b/x6IW4zQKKT+j0aOBjLz+IcFISwXJoI3f7bcY5rKe0NgWp8eQEewph72oDA==
---
entry: 5
seat: soviet
do: deal
prev: yqy/zHT7Jq9pV76EHqzZrj9YscySNf7kW9gtQesdWGA=
cut: lFb/nsPLMtdJWj/EfrIlkO2ToIphmDQyyBm0SVYWaBE=
tokens: SJHihjqZZu7L6H+Kv1oDkzBTcR1bZTEhDQOBqM4/GC66kBbZYDa0qRwysNyd5iKe1VKFlIfpOfc1OFxcA14qFr5+QdmrawjNkbxuiMpDNOdIK7mvMVsMEbLr0/bcnZxv1I7eAbXz/P868u4R8ncyUVDonHwxrF2PNVZPiOW1oEWmRntDHKB34r6jzyykVl/FUoGMxsdBTuleKr6AuW7uEEIvL/cax66xU52fx9xf/hOW8jBrHe+QpmWTvbd303lt
sealed: FPSCOcV70ArqeTvtC9QeKVyeWeIJ1QphWpoKmafXQ7ln8OxDzB6lHLDNLyCw2pne9QwapsMjMTrsB3Yb2WJguUfQk/MTgU/zpTZRNQVr
proofs: AAAAgAMAx+ARpvgaFfJdivzrjc+NRyoWIRjKpiDNpZRc960ZDukm8tHdzf5LqiZ4dhhyKF5dFvFyFeYhTCvaKnL1gjYGMnHhpIabAxIBfRb223eD6mEzkvrUCyOSm2HhBQhQiQ/soGmcZwCwxcGg1LA4kL+KECGB6Ehnf0N91Gxe2N7UAAABAABWDICFSPC2+5T4/BIVIxyucKc3FqtuAyJaeSKyui32BzbO2yOqmFO//HeFN4xDNfE9Ef7X9C8g31/mW4GsI4gNC0mKmm3zht8f6Fm5ADR6zJcn8+KsCDQqsqD9fCXZEgJbRM6QeQKjiXB4yj0gbnY/rCR4aM1+zt4K8lC5UktqAoUx7BJ5L9NRRwZID8HcQFNKg18/2TIZm0uepPrLtmwIRJCPb9kNuvWbWVcyad8cfitum1ZiOX/YSBJ/smNACQBtG3hTom0e/ZhSMOUUFJI5/KPsZ7NUx36EfLIT+gmEBdjEmtmnOTQbc3rHpcUundSQdowYUsGDwPL8ErLLFH0=
lock: ShxuTTXIKedyFs0qukHlRlT6Dy/ri7jS1/Ig8yYOzyo=
sig: H30wKZ8jNVvkum8AAOuYB04UET7omLymTXFE0BM20eYVdgXckrkpkiZIdrU5IEL0MCltt9w6TL10fKxiWT38Aw==
---
entry: 6
seat: soviet
do: muster
prev: wKu9qxmsjdDFNb+apCBxu+gQRcC22Bmzb2tmkwd6Pi0=
tokens: 9hwBPO/eXuVpNKHbXnjXrvdDGdFu9EO0RBA3mBK34hV6Bk/haAVYj0Rl2mydZGv2MAndPW0C3yMQgN2YFf9KOSYhWpLx0TCYUKyMGyVtwcJ3THhc2pR/XdyO1E04Vhx8YrEkv9C+m6bBrrBAY31Tlw59CVpYjdrROdZ7AWO9X0p+nqJ+ITIDpotWgyCZ7xf9B8IudBgjshqJlMN+gp46UdDOVx5PjdDLr6V0kih71JRPBIAybusadHTzS/CmyOJrbnGjVBQjt6J+mNkubyCGFO8B42eN1/Q7lOyvZJL33jiq5wFeE+fA2hi7yRfvH+g0Dv1ZbLLiEBpT8i+kmFAqMQ==
sealed: I2yu5Fxf9dO3aTFRt37VF+oKvX2Vy7Bwx9jV6hWjgGAPy9HDJESBis8Xv6BferRsJ+Oyzk/YZvxcmeniVXfoIzf0vhPISq8IuTqMhTiD96w=
proofs: AAACAA5wDiChjrZqAt94ndMvaSFsJ6Cact5xgsG9hc9ra+nxCPhtrAUm2+PMBVOUX1x9DO9Uwi+gr9lRXANEj8mxDXMLDCdk/mSSFklqWYx084LnScQ3uDjMhcPsf/fXDJje0gz+4hLfdQLk+85JZibqE5gLPGKvWnkGjiECeXHQbQ2pDy3ui779p7TQ1eM9Xw1wT379KoRca+7VZk8Zj6MVWOwN1WZkqrP07hwwanT+UXLS6Snm5PMXtD65qmyIqkBn9QHF7473sIxoGClVXmI/sQ3Lc2svNz+U2+AwUqLL/nOIAXC18yw/hM/MxNPq7c9oy0Jng0al2cICMmiiknim8TMJ+bHvYzjvLsbGmXm4rjVj7jFMbezcztgQl6ZtyvSe6QtkhXh0m+iAb00fzFFz2f+0x40fVdWDqylpRyxfDZa4Dq64cb2SkdZpq3pmRekC9Dhhp/U36qBiP6tGRXU4/SQFbY8qgwPwwd3C2iY8xOyPwclUmbMdbaOzR3drzxcZrAf66pq2zYmYy6swH2jaaRh28OKAdeLQUp6Id5LwAnXgDMpp+1t7blY328l+WuVjt3HMD+q1gEItxpGnKR8i1tIDTEoqM/D5oKE+rrja+pyvofcqgwFwuACydC0JVuM8/w0/GnOEnxAAoJc5c0RKlM05jjwQURc7CDY7cCxhg+Yr
sig: 4yzALqu8QgkB2T35admawp087XLDsjnPrLaR8i/esDFGqNYIGF2VroSuE/Hli1zuICj8zPM5e5TULAEOjTbxAA==
---
entry: 7
seat: soviet
do: shuffle t135 t141
prev: fYw6QgC5Y/nAO2YkX15/91rCdcOuTk8HU7+B9U4RTQY=
tokens: ZOPY6QK0VVioN7rWS4WULKrr2kBMeJyQiktZgA5djwveXmum+gWLfzSuhNnRBPYCIaPDXwmj/ddp35+Zy/KkUmi1cTgIcEiCu82Gwuknptw18iG4i2K+9r18Pg0P3+YUmCq4eBAFTwOrNtIy/6zffmTjXQ6pM4RyEd7QEMYF/A70usgDC5H2HX6j/kyFsrR+WQ6YGo3QrelJQV5pJl/RaHoe5gfcvxUThKczhO+96c6Mz7iycCjnVJ1iotFc/5FevCgqMIgn4pygM2v89zICh4hlXV2sZ0ktTxgLLMhlMXJc3v4MEl7phRE6d/zfpPSi/iu/oBWpn7QqUD0J4+6pPkRNhqSEIIPrYuoKArwencT4sc3oSkAmTwb9jhXxAtpT0P4309fV0aBzAHAx8aCKFv/zzka95a2myhWpXbgN4gk0sb7nGiEr0Y1Aij+d+LFa+MrVDVG0xXm/YAsVMClqXgSCJlcEJW+DVeHCprJ+l8QQyPjFtC9f+lc/IqeDsb1SxpJdaUVSMzdbx1MvJI1MCvBnhhToYPrZXgqKbk7hkDiGGaovQg4mh8XlOjPNV9Xne30Vx0LFFlODsZnci7K7HA==
sealed: rbS6Pok09LfYLmWcP9cGE7XVLuIGhkWd8Y2BjQSkPxGtZxW0MFKQmedrMBRSKhDEgawWLZE+ACnQ0nijFUyPy17F1k9Yze/Giw0lCIsJh/MyEzhZCGo=
proofs: AAADgAClnOFfYmO/pWitWbnu+O4mhvRQaLqkkwwFuELvflb9AcODHJmKxj+ysdYe5EN/bJOLbcpM+OUM9w3FilghmjsJ8OlQDwvRrO1zMNFn8RwfB7kynJePJ4bKEVoUGS99Fgs5SVd/zzQqJg9binQBJsr8q8WoswOR2Pt0XrqFwedwCnPXsMqh5QQvWxTfdZvRouv8leQ8CWb7YWXhd6ScZjAAqwbG/n9g5gQycZxEF16KZuMjtYa0GrVSEsebTjMXMgcbdV9MMJyl/urRBYCs+4/TlRovQgMZ5cYCikeIqEJVDZLf6h4jfjaPD4ZFkZeA2Ggns5jeFXoKHoZSrESal18CZN3pKhV4f+nBGLQjicLnybZ15buCeBK0X8cvfPDNIA7bqMSZO/Ik6ElaB125l9SpToB3rQSkrxEW2fetNOcdDdRWEfCyqoLI+brzssDtyqaI7SP8GcY+4v1SkMRFaWkIrD6qIZpzwODxDe5jblcBqxsqTIknnlPUHOI6GNopjQ/QiRmNUhbD10y9QFinLHSRkXAwOYrgfgw3Zk/y59++AspTC8wBAzVtZ5NrqjnwOkvaMI+4zU39QYuPdLkaPFYCll5lFCUAT2JfgX0dGgtponFdc+GdoVExvKGwQ47sNAbCKPuEJz0AjH0P9ra8tFDaLMTkFtWncjWtrzbMVMSNBM16CH0/M+vhT9mUtxooRPDZDLK3Ku6+Po4fkVZWOTEJJup8Ro2gqq5hwWvMPAZ1856p1qT/lYY9AZqAPzf3hA9g/qwHerbIxkot47yaExL3IF7WUB59hlysObMH3ZNwBce/fbX8ziBpwoxkwodtAWm0Lsb6xJijnqvLqVoOo8YKr4WJ4jJ3t+3SLOEx+ozVFzAY/0iCgUZOdBxoYaZYTwMqR/0eu5/I1CG4/nE56HI/zD3W9N/zsEksbIC5JDj2CZ8pRmWUfxelCBUu1kptMU/QxSZDIAJ+CrRV7UDu+MkNgI7zbkuGSateCcvsKjmQO3RiwbhjySqmAFDq0IFDhwA7b9ixD5b0u9pc68Fod00WomcCh9LBZ1fAay9IdK/qAVqTWfrqwfCl0nKd3lEoBr54npCokQ/3sId/TCBSMjsN7GrM3QuXOVch9a4xSzFMT4hnrwXz+1lmsc0zd4+O0gGdecZiiWRkl/qSuXQzaPjI4enMUEg9du9HuBPQI5nl
sig: a0f4PCJnmQWoeyM/xaSn5jDTcCyNMFuq3ghNuv5YVDUx/E6stRFaxIm66MRtnLFqOaO/mqCvKKaREcfrTcN0Ag==
---
entry: 8
seat: insurgent
do: deal
prev: pr8Q2LEzFd9tz9jwPmN7dFwCdKreaqsn/thfBnaPZnw=
cut: I3LQ7ZCJ93ULD29hKcN7avc0iww8W5eVgc9lt2XE+0w=
sig: F38Wt5Et3W7qfvc+GyVUWHK+A1tcxo48so/voaYReQQrGxIjFW/qd7K7xkNIsaICWGiDCM6Xs4uwTsTuwXSHBQ==
---
entry: 9
seat: insurgent
do: mulligan t118=defectors t123=sunni
prev: JS/I9oIymB/bZ8s5DYOzBFhZxuiuQRFjwahjNyGo1F0=
proofs: AAAAIJ7rTsnTZdfRiv5HxJonxBLIXm9qlywMj0ee/sUe/uYHAAAAIJrOIituMCN3UPYc/qq/ccI1yy6eJtcnRTW13Z4UWJ0L
sig: aftPWZmwWTmU+AtLl7sK7nb0sMnMuKibqNWbMLkAe/+e12QeR8J3oVG0GP2PWW7ng3aI93L31iWPkKVT8GNpBA==
---
entry: 10
seat: soviet
do: deal
prev: aaz63H/HIyJ0XVsnkbC8qm/iezcrXwiVdFBsrykwp6U=
cut: gSyGFim5jA63a+DlTEILKiGIMglaf3VRpqZR71KVVSc=
sig: t8i4RGp5HbZ5SscBR2ECZauvsft8y0I+iGyaKktNug7sPPzbDCRokCWaYr8xgPEDkJeGVbpnPT2fu73N84y1Cg==
---
entry: 11
seat: soviet
do: mulligan t146=infantry t149=infantry t154=armor
prev: dbgCojcMESPxHZWbwtTDDWyybAQUAIjaC2aQTygbAYM=
proofs: AAAAIBBU6jn5VBd31ovff6vL/FLVFrZEK1sSJ63ybc5bYBQCAAAAIO49YbW9yoN5y+sfblRpuEH54fklFDLiQ0Bb7T4RzJkCAAAAIEANcccUzHmJVeNgA/AIR5wRn6P8J8OgZmtBXf/4lyIP
sig: k/+ERHMPNhp5GL3WMYKjRMfwwlsOUYn1w2dFesJNVSgQHbI012ib2SNa7garve8IzEQ0J8hUbghCkLTFQMWJBA==
---
entry: 12
seat: soviet
do: wait
prev: dSFn86tl0kAHW1oUpo37+fKqwGgJxo5f/iwTmcBL2go=
sig: ld1+clBJMJArwLVrq2JS56ufAnDyb1UByABBXJaHjkTmUK0YxkKhmllbe6TjZdLFkhXE8ZFIuSAiWZqFizRgBw==
---
entry: 13
seat: insurgent
do: deal
prev: /rqQhvL1EMoDvmtdrSnGGqUPEmzD/0wjFsdzCaxtIvo=
cut: BtkuG4vzaVpgnK4TTZU7D7EX720HkxIdIaEeqCA0QZM=
tokens: EtJrKDjiK/YavgdSurBQdbelyVW6I7DQ/m4nrtfceArYvkK/qZ5/sA+77x8qK5hsXRvbEhZY4bYVPRCBZ/OWRlpcPIcKCxWZAz+5ZoodCdZjMakDHkrr+MmI7V36aFcOIM17OIWTQdvAUnOQPhgtE2A0BLm8oD82gFvbWXhfFHg=
sealed: vN9JqpnMJYjzhA4jQRz/MJbOI371nwA9ubp+IE5x3nnZY6dJ04oU3e/rlw7x7U8SkGRR1WbeBX6IDJ0vmGJyK0y/wN/mr46qbClcHQ==
proofs: AAABAAuEN/XdX1m4pFEi4VHuiC0G4B01qJt/31Hx16mwP5s3A/vW5ncl4XnbK5Bw7/fOhZzJxpnwbSeoDdbsvk/o3BcBP9Hj8qOAOSyYA0ST6hUNeAZOH6me3gPuHloA3RL3AArngjyI8RCfTPmI6bsR8Ah6Q30h4fOqI9YgHM1HjfDPCGFpGMjfixV9hCsqzv9GuMUUw0o56N+uUL/Y1Lf5D/kG4XCqu7AOtx0J6alf7rQSfJGyb+usbt7kOvIJC7X0Lg/EVdbceQW/OwF7tUegRLDagWaQmlUv3W+eZ1h6xCnNCGzmI3FiI3wZjmx+KcF4NCo7zOXXjzkbXlrmWXYSM2A=
sig: tdDpBusaaozj4icmwiqQRufkJaOYiyrnEyUX+2QyjT16012l7vzvsYLfHEBlA/enfbIXOkjInpgnaxUmpjQYCg==
---
entry: 14
seat: soviet
do: mix
prev: L5ouLogMFL7HDX0rCmO4aaCfnVhI8rcbkfdI08g0tDY=
tokens: gJWDnTDt3wBCv+PUoRa8soLxSjp9qMZl5L1bqOnjH0HMkH/KBxaBVc4Lpu3JHOwrOAVURcAHLUDCKESocu1JJVLgL68hnTIJh3SB0OCR8uOdJdp51UE1H2SSsg3h3ilxcl75oKhZYxJqTGFI4sjmTn6ekdqWVf90AcC2ohquBzk=
sealed: Afk39cxpWuIXMLEMUVjRxJPwnHycQB/X81GkxJ8gMqa3mAI121J0Hn5hb3AZ0vAy0LUJztChRObPMDjV5wT49DFZHzG4Pk+yqx/6DQ==
proofs: AAABAAisfyto/hUFcR0SRaSdag4vTuU6AHtTzL79z+eC7QLSAmStLJq1nzTgPb/w1HObBpSsleGhpiy5lotrfoNvBHoCk1t8jDMW2SeZKJFqySEngmz700OoJ7W8sahOR3yppgmCQpNqK3r8Zpzg4lxu6zne0WBFrMjefLz6xX2Uf+VwCgdxuX3AugclOYvtGJEFKWhYw6QgSZ3+XiA6GfOBDuoHb/UlYAysHIdljiPrgVYGGnCSSHwhHRNfTBPFf2M8fQg3dVgyrkCYETHioMr6pU8q+XKyU+oS+goCChV9kV8BBAuYKADVILbujDYEh8yskyU7VmHMoJiAZHtv7VpeUzk=
sig: MwR1kcYw9vnyO7d+P5ownAQuOGb1fzzB6Rm0K8L2OuH4c6dCxr8nMhL0sxYfDvkIMX/RYBfpOQKAS3v7hFjiDA==
---
entry: 15
seat: soviet
do: essential discard t161=khad
prev: 1utYQuZrkKQ1U5M8mDjBxYC7DztC3ujrhgTki6MXFGs=
proofs: AAAAIPt5EM8gY3Aq9wmVC7BNYaGdqsYx6Ql5DwWJcifXxksI
sig: OLzxyZeeel2zN5RBficeGnOyw0y5dDw3gX9dEzzMwzH82CQd+dJSac240oT4NeOClRJ67hssEhV1ZVYvMA8wDg==
---
entry: 16
seat: soviet
do: move t130 t131 t132 t133 along kabul bamyan lal ghor discard t162=draf
prev: ykoY3d6VEo3xu0B7LEK54WMZiUSIk0gurAZHFEDQAW4=
proofs: AAAAIG12S4eTFpjj2AM3GR2FzZlS/QuqkCscaihbtPxJ3i4G
sig: LG5j0SN/YgMiKrFDaYBUPuHKVuQ1uJ7thnVxWu4z646zBNBVin5xN0AzyuZxuTkPqwRyGS4v32EFPHwhDlhHBw==
---
entry: 17
seat: soviet
do: end
prev: CEbbSuYuKtPc4SEAW8qcZN2/Nei/F+E+Zx0SP2+Wg04=
sig: mmSWq90nF7/Vg9V1SG8wxXfu1uTgNarKbJPKrj6q4xRS5wyA4RLvhZuOv2hS5zNf3P2dPJorvyP3yn2bwVJQDg==
---
entry: 18
seat: insurgent
do: play t158=tehran-eight
prev: 80z9xEM6Vnz9g0TF3wlF97s2cgzdprY54i9lU5xqo5U=
proofs: AAAAICe5hzJ/Tfl5aJGdSHMD1oCewBpa3kGqWhX8rSeSSDkI
sig: ToBI2dUXDbk9Pob6GXLbgoAdX7HsmJLQrR0K5n26oMzhMLR0pql9YvIZ4PtJL5Po5zR24/wyyRhkiq5oGMliDg==
---
entry: 19
seat: insurgent
do: target herat
prev: mWOiSuZHUjzLJts8ks6+TRwVUsYyK611IjAtoAeEMbA=
sig: lM28psmlIsR3m2NTj/DfLyXe5sTNHYJV9elU3n2IkMME4o7FnTq1y9nDcbND6RH2kE5xYqZhJcmoj8KUM9vFDw==
---
entry: 20
seat: soviet
do: lose
prev: mWScG54hpf25dL73vSIpexSD85sybYG6QenR9HP3M8I=
proofs: AAAAYAaQcoIhgkqbU2qOvlrD1x0QLq8h7DQHqUV3rQfv7PL+DpgYsT1VYQCKeU4Vxe4zBotKNbK5VOfjt1kvQSsa3oMMgvuHAFS9yKPMCNC9Wm9ynUzhKBTuSYjTL0vw034JjA==
sig: CerZJGRR8Pw9+8zo0UfFVW9AEs/9tjqnY9oEh1HWhIx0uukaF2Le+MMktdE6yEuhJ+nYP/Yzd4VTLAGKvZ9xDw==
