---
entry: 1
format: 2
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: pBikbhYcJRoQKvjESJwoIGgcM92of3iNuLz70eLLddU=
salt: UiIKmgHSBAeR0LG2t3DQyjv5BCXWvB9ZA5QSM+Z0yog=
lock: S/gQk1d+ZpTBrtmVPB8ekW8TfRmP3N43xl3aMnd8q84=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: TADGuIADvJ4GVL6SN7K3XnV9Km1ggDm+2ECnlxyExcLW0+Q0rU54FZpTrfMOuGzN8m2QYLDKLtjAW0x1XLc0Dg==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: HSp0Rl4zp/Ff9oBJRParDHuS5Woa3DzL0iUpR+pD1VY=
salt: F51ElZq0N317+OTvx9MtmqKDWqFls0Mh/Iq3eE5kb1k=
lock: bEgl/twJftpnhTnb+mLXu/hb9E9mITYhZfWiqJPyTo0=
joins: 1KC/wtzPOVf+/dVRct0X2pBoQmckUUKszv3yR0VihZE=
sig: QI2yn2+h4aTLhVhfAFBWEx2pBc+4ADhg7xbwivsAiYrnDzAYPUGdkpqZ/QL3/Duh0Bp9iItq0qhuwYGIW5VlAA==
---
entry: 3
seat: insurgent
do: muster
prev: ROfsj8rg0+gYPYUKdslJi9u0R36XmpJ3QRUk6rGhhoE=
tokens: UgBDsCoWK6JU/OvZcyzPR6xIINFJxsh/7eF+I2F9WAcGHN9zlXRtF2iOlqil5hhXF59wxWtSzkxj1okbWNVkMA6/UWFxPwNjdKwRKVfoLCo3ghfB+D9wqtuum7An9iYarE0btUOVo4R4hVvBiP0cY8sFDbaA3zHTOqEL+5Jwt26mkrut+PN8vSC5XH90QXpo2nvfwCATJ5ReKeYuWRnLDU6Xd3Uyxs4PLbAAf7jy12vPZmUPFkiyXq7yBl2Hyg9ehL3auIQxg019S+Txh+gF5eaGqXakZrlghR3WCKMVHSocG9oHrZb01SMwARca8TIvv7AbiagsRZOmnh1G/9lsNA4y0phZ9iMJ1EHib97NwAm16pEIqg9rSdjTXNE4+B1CICbMH7AtvOqb3kstEUX4f5nJX/wJ6+LuhnkehFv+nm3wsR/F5lyOxYtQjgkkiDbN6AxZkKFLste9pNHoCD8YQT5k4Ex+4oQTaSE0dBex4F0FkZJSYUHOT5+MeiHOzJg4Phy+2056eflatgK37f1W7LtXBmFPrNEDBHStdf3rywKkm5SvsI5pbDWa6RaLu6jOR6xpBT8vWrzIcnh3Eor7HA==
sealed: xyEF83boLesLD+qSTO2thEPlugbN+Jw/c4BmincY/pFvp2bmj8TYyxAdfwilcIJHBDpuAtQVPx+iP6nE7WafDV9COE0UgadJB/jXFT17Jgsn59AUMVI=
proofs: AAACAA1tf+FQ5Zsux13HdrUsyLIeH0SbV69owvZ9xZImeWdTB+0bq16V5ksK17ZnDX0F/bPTzquB9TSsKXrZQjLorp8Mlbdj8aSEvZXj3kh+hMIeXUvYMKUgz9ykWHcyuOFSmwGuJY6BmTVxQNbGq3wqyzTcesM9uN4i1g4O0a0HgG49C++7VtRORpLObcdqeIdH0iMT94mrv9vHwZSr2gr3BM4Hl+q4UVUQBl3PDnCUBtfEc2WlHm8OtSMM67ioSMvJBgxMCdTqhFkgpa5UoLoS+FO5nOTqEMGqwKlqqtOJS2hsC7VgM1xM8EQ9/NnW7iyCAvoCeEm4oGlY3gp8jRGFzWIN4pZ3DsOeJMqHB8OUkQhx1T1qGJmtp7NK3wn5yRSvnwHR+MJ1EQrXjC61IBC5ToE8LPKuGit7O6PztOaICCNJAgUWF/TIuQD47NjwCFaDvWv5LrQHNIQghqXkZtnFCD4B9ClaZFbsdQLlW3qs6ZH3rpqs9P67HNcG0vc9YvNBTwhgQ0c8mmhQ1IkcmXd+cJ1aiT52SPR5ZjWebjWY6yG6B2m+LI8nwNeOlkWxk+p8BFRHA38xDzbOJLEd69VTRr0JbrYx4xoME9baXhp7KH5zWuWW8Wc9V+EhwVVYjRhL4AeJovShzusA4wCW7nNoh2SMtVDqmeSMMlwo1ntiQe5XAAAAwA0dWVwNUKEKrVxx13LqV8u3e2Rt0VrgODDHnkll4WHpDhBUGqnfj0KldLkOO13BY+tpfwwgWT7BdsC7bwbEJ+IAk7KqelP3d4gAqO6dLEqCWxcNH1DSf3keZUaGvqHD9Q9aFMAqmCe+RJ1NjKq0t8XcAacdCADwHo7Jgv31OF38A3wtW9nG27AIzJhH8FBo+8Tw0MLEcKe6xWLDM9HnuIADJLUSPwQz8o3TA7aiXbouEjH9cunAdJjf+Hz2QZGm8gAAAMAGaSz+CHOtVTIioghm4QWdbvLob3FHgQoj0Z64z20iMwvHqkr0yv3qwFr9h0jxRC1xLOi3Ffji3Wp5RTatE6NlAdpRbMOE2KwmzMJEpt3tgS24sYHLdNEbDsDWfIxSa9cAjbpsYZcT3HHaDJQfrv0ME0gdnxLfSMec/VBwbIn00wHMkw1DEx9mGlit0vq3pcZOerX1soxQYLuYv2P1c32kB/u6fB693KUVBe1UnRdm8QTh4c2igB9Zq4K75aFW8S0=
sig: DXfgo/rNbXzMg5ahivHo4q1O37Z+YDHFOuzKzz+Jp1HIpHGI4MXg6hJgh4eoIaDWwDfdZjKniwtGyijDwhuNCA==
---
entry: 4
seat: insurgent
do: shuffle t102 t103
date: '1970-01-01T00:00:00Z'
prev: pyAkiDL+3fx6VeAGdeyUNy80Vzm5IqAAxNdRUy4c/iI=
tokens: Bo6c6dRzOEkatclPpTJtfHAx1EtCenh8q5ugKZDOuXpkOb/rie/u9S7eHpFfnXg6GMCrISAAkXE5+L7Kgb3fDchbSl4ahRcn0EOtutadYvt/m9WQ1XJdoCbz4mCgpzMb1ApoCjla5vhlTTTm6le0U6aKoctuRimvDLq98Wu2ThLwH01T9CWJSRzf5CMpOj0yzkiyuzYrC8r/vAXUyrL8HOzgLgJpSIL6czzlqw/9qsVCnYWZvWZ2+fEo34dzljw5LCZw/WKBbl5jUviuF3IohajOnl5bzHZSY2xUu3dWCl0ck054tF/cnmurZaqnhpRglrEm3xvVq3JnmK0IHnTeBmhbtl2MT3BNMpQDGPz9UY9G7NRa3vyyEa+CauFLQugelkauHNtbDtn1GKjt4ek83z954+dmAVIkYUFpOhtM30dseM+ixsPQuWCTGt+dplJc5MR+doTI375TPgKrzTYxaBiqm9oVqfTrvAyi3zDBXehg8DefzBR/o9rb92Ndus1RlBFpWTwU3pOle5+Bi6MNi+vpQiHDqxgbESTyB5pZmAxOoCXtUAPm1oMCb1Ls8cIDQlDrmtUgFx5qw92tgjdmKQ==
sealed: xVyO9wxcuPU/vdbNnzho0ILT5ADLs8sWbRUEBNbxdz7zpVL29PiaaAoQjHrb9t8hT6ueR2oiNRxbM3H0ULARwR4ieYpPCi5PdxwX96dKk2rX0at95aQ=
proofs: AAADgAvoCKbGo0jTEx0gSS3zFRY82V05BpBVZSZ1548m/VB6D3TIQp81eOjZEtB9kQsF5o66leR7qdbOyyJER/91C58Otw1T2NJzzfBL9X//h7jtrk3rtg5FuqpMMCjZhOn0ygok881I8IaGWpF15FJhcLpFUMovHhy983mlWVDg82MuA+Foie880GJfzW+dWDAjdLit0Te/rcZsVCC3ET8UkTsA68zIdDEwCDl3BoSE/xO5sQ9MAK+gKpynX87w2g5dSgZeYoYGcEbHzF2EM+iiFBrHxvoRx4kXMhK9ualUfsukBwbbYaSKobOXnTe0+8ETdfU61ofTPoH1HT7wSpxSfH0Fftewk3O6LaRdx2W7vfYTbnrC3oG13h5hFbHBqeZZlgSWbUwQrw9o2UOXF3w7bH7/3LQHcPLgKPvs+ugwGnZwC8f4MRmnYBe+f7hH1LLPqfDb+ODYp7hVBGFAj2CmmEMMwLF7pazoyIRVhwRRL01Gb05fcalDZxojYs67bfPPzQrJYWOYT42azjuIvYxLKl5OGoKvrU8BJUGfSidPZPdhA1Cydvm+Y5QZ2Z2bowZ33kIxLqGTqyj5c/X/SrPdUuQIHXPSlHFx/c7eCOP11nriNzVynxKnkSM+KECv6gJ+pgAdbp1hnlarSqxU7+G5nG95OoaZFMDOSOdOY84rioMTCE+jZdBeqdYuI7NWZJ0TYpbxmdrL431qm7L6cDcJIHMCK1c0UOA+QsMUt1QrenB1mv8TCUJ8EFJ70IWKaTzdVAdBrL37iq1tz6kKEeTbPDF+Ogwf+r2bEtUzL6u2zOTfBBiflmjO5UaBsApikBHwwmct31bXLtRpD6dhVFcgggYEdgDWcveQUXPASNk/6s9b5cAJe1a1vX2CxPn+GJf+RAzCL2XxyaRdsIdgg09e2m8ydI4WqMZxWuwJt1wd8QMNDSPZZ9Mrc8pwsCY+vyNkyDmjqRIGD8K4e58O63/KWzcCYuc7r1Jm99NUIC1LxCq1giaR0GdV5FLZRDGuOAZS3ApBM91xUvleI5dnZI64+al0nsrgSzy3U8tQM429FPVeB6tKF0G/XBUaRs0Ey879xA57xUuetM++QMtyv8Q5TeQNMKvPk2oGk6ncqdfJv+ubQLnFDKanl5vcC1V6gaTx3gyr+Gle4gpsxcT9cCnve2QJ1RzF8e6AM4fGW4XBG5oq
sig: qfsmu5aJM1ZLJm4CEy7LHYJQJXJRn3wbYK80NSv4YD3c0xVNLrGG2eY7QEI3871vh541a641j97DkPP+uRRnDQ==
---
entry: 5
seat: soviet
do: deal
prev: Vbse2/DU4BjJ9k6JPa5U+i5r/DGcjZ7qUGoK1SGxqVs=
cut: Lv36w/qmpNlDTPhzMlezvfmnfDHs2FP7LTawYUvfM/4=
tokens: hC8kRKFwiJMiGnN/ShwP5PDO70PxYqdiqaUO9jhZ5WZcqtjPbh0dXWO+7Mf3h7FMhSabxfaZGQHWkMIucxVyanB48O3Zlgs602GzDHzDYgzoNBw8WI33Lv/yte/t08Me4DQGQCM9BNhy7U34iViU5Ne80FcG1DaNcwjVGy5sxD4EO8rgmpEaTaj+g3xVEtSRlbyfz+zzwTFd2/tNMvuMUu7Nd3+ftbm3fDywsfHqKEl4xAkIplDQhcLwPHuNGRho
sealed: XiempCMtBNV8Avk4qA4i5sUlHslUiran3p8UhOzkE+Xf5NLPBiD7ONZhuhrEl5g5KNgWIlH6T3s520gPYVfGGoa3g8r8kCZ+UBbIq7GD
proofs: AAAAgA2wXbMjhtS58FbOfApwL5H+P8f6if4/klPGVMA0J3ppBbquZwLKURigwIrMa2+Jmn4MkGxYSgXI65Ud5v97gFQGiWHJI4RJqBKsOakieLI5TrbGrBSNlnFfvtFBHAPUMQT+MGrlgrpFsyEA6+kZVuc/jSneM7lxDau0/4QMfZVCAAABAAgtZY+GpPelZT+iQwxNTSJXXZBYwn0Jx2CugDKKP0nJDCYz6VVk7FMN0PYBia2tfIPM8XZyBtTvWhbZBvqfdwUHRj9X1mhOHbCNeIz/dY3gntSruhpNzy1Yj8TaLzEK2gxr+AiW+bMlZMz6j1ggqON7HlXOuVBHrmFMP/VcxVr6BBUOqeS2GyZRCHfoPGwWfFgXI9mYG1itTJM9QnD0DfYNSr8zMyYX5Fr93XO0qFhFipUY8dEXhWN9SqUm5odXGAiNt24EDrB961vyySCYjZFckTcTmkw1ioOK13d8eMq2Dhv0WuGtNXqr4kJp6jgDY5QUYZTAooaofe5oicOwg8A=
sig: gEq5jH//RnwVnZ2aeDXzgD6iIAQva1Lx9c2uNGS29UUxIgHMG+oMpnl4LWuI9VlkZVfFqwQKNJO2L3aRv58ECg==
---
entry: 6
seat: soviet
do: muster
prev: D+5Pm/7z3vIyzULUoKe0jl68gwIazcb7X10JC4OppCo=
tokens: FBsfo9MrHZH4Rj22rc5GcH1alugFJTsFuJbeMFAmdhRA0e4TIGlVoLUkVeklwC9GIAGn03z/94Eq/SgULjUhcp7WWA3mgJ1GxF2zu0iFQeOP6Hjm0PMJ1B/JRlIL3sYRUqxZUWp4OqdBaUDi7x0p0ATfRdaSq0CKclcRJ+mErTMAnenn/zG7lQzWYg9QkVdp3dZlHM4X/w0/UGub4n+yWpqPrbNd+iE7NaSHtKyzDqVB2rAF91Kbm9eB3ueU45oEbDH2eurunjXjhNR+eijs5DwhB34uO/i0lcv3WJtheDfSuv0pLkYRb5P4fuMLHac1YeUlLcV5HqcWUszjTaHwXA==
sealed: i4svcaiqx3dmk2ZRJZV6svEax6D8WGbvIMlseU7GHG2wmVAaVYxR49NW33ONmttMs9tjTp3Juv2Q/seB+oZXwVd/EzDzVNRmtMDg8QQQOd4=
proofs: AAACAAXmh3PwrHkl5pIBauPL+htuBmFpDvKzPkuPe+jmIeNACyrQZhQMKk9jwfYNjWSFN6gON8vl6cSRVUwNajIG51UEOz9tyDSsaXcnPVMv4qyS1fe0qyGYFjEUk96mIdoTOgAaW8VFgJM+ulXaKywoM3p61QCdM0FeyWwmjgYnMIIzDD5ODTgybOSpK07wBOraZWPUy1eYI/D5cxI78BQzfAADF13g9Zw9dsPxhGN/4Tr00XoUfa+cU8ORX9hwI+gKnwIDleFBp2dRblEdp3vjZuaNM+DlLDNipFtQEBxQOHhBBXqVsSQN0z3UBfp5pLQr9dUMRtDMml3Y3Hmoztn3g/4HKjHOxcN255ShpnvtN9OOT6uIMIGxy9FqvBRq0d4tQA4owlJwNsbet5NMhVZAGWS7RQcsayhJuzwyzbAvFL8EChUSrb5hZsctifjkzJK9xRxQtSynytDC8elw4Trmr4gAyxx7rRXbuZHwJz9tMSKov/wQsj5ZsRblCnkbXcW5UgrQqFJdvKyfmR4drftIXeDBhJJ6wNRB0M/NqAabI4BzCQ8+G7ND9abXBipAAVWb9mnEKfXBiFQtkbgiSm7YjokOhtnqkKT0MbDOxHt3Zas2RupFT9+UXDbaCQKa8O4jkg0kcvhIUomyu+nihmJbqtKOGzoptrkopDNloZa26qm3
sig: bfPnYzyPNzXnrgm0F0xg9cogfMB9MNQLEEuNQjFeqXOZ1ljuQb3qKnB63frCuuKbbB9tHWzA0+XpVOfadbb+BA==
---
entry: 7
seat: soviet
do: shuffle t136 t140
date: '1970-01-01T00:00:00Z'
prev: qpbRbmQvNGuXgUO4eLZm/vMERTVHHKrxJP5EwJqzfc4=
tokens: nNk7jniPPMXtGSxEMe7VfvzHrnG7ad1I7RK0oKnsPSoqxAFGO2/LCbRUjOb+GGy25BQBrmL/lmkn2fD33cBgZoQqvmwfQXM07+vZlPHTHk2mk6fVisoUZB0QqfpKCBJVHNT8NYpGcp1ljlVEG6+6gwIQ8oQqK0dfwgUgAl2gPwFoJHCvJV5WlKddamzv+6Q+APantIjp8AxBMckJ1x/kfFqVQO1qJ5jTJ3fZXRtLcS4PyVA70vCOYS4miAQwfMdzSPC8sVCVdamyerK4srqovwYWIFjtdUYjZ63A5iGjsVxcgCzuIwzH1OM9kjznScXYlAssol/wqbRkZ/0Xd//PO7x/q6Ku7q71XK1MheLYYPOhZ+MGoLRfJaT5OC+i+UkPrnraBAelyoUrR7f7YN4TxVYy2j8EObetBiEkJOFGNyt8zLU050cvowqh7LCWQsJpAPgdPODS8fi/NtYc0HvCKyLIvSE6vcvF68pDkTNfoz24AdzHNdVrxSnb4+Z02n9X3CUJhE7y3hmg2QpKGRp8XGcSLNKD74SKEpQW/YtrpQvs1ji4hwFf2PYCpNQkTW2DiuUSwER5THNFL+kjyOa9bQ==
sealed: o93TTxAdfQ4FiEl7NMRCC87Q1qCTHbE3Ljqk1xNVWHfoCOVLqzyXPu+8ykQt2AG2aJr8FhBNlMF1vROAiYCOmAt4aHrmCLkaX2Y1OrRFY20hrAlBSAw=
proofs: AAADgAnBAN8hs46dybNFFYUVGmO+35gbRXsERnG8xyTgU5hCD8yBT8k9nrdYXxZ46XYk8NC3IuPE5c8/unZpaMIBfakORzNcP2c0KHkUj909CFc/dpiTQ4eN6/bDeITaJ9yKCgJt8i0xZzWK3HycIq2tI0kjs6Ges99+r7ApDTrtAd7sBDG35sfCLmz75cRKJVq7aBmTfQgptdhnn88wHStHcBgPYImXSc+QBzcIi14b39B746xZrA8wsiPU92EIupPCbwHB69HyeuM+s8TOvPCizEmC95HyHEZ85T2t6L880GMjB59LgE6JEyZHEsf6nVRH+mhFPqj4B/ZSe95B9p6IxYwDZYnRzs9r+ZAtaHxXjKkjQ5JaggbcUpRAV7Lig3PkFQ347T99i8JlylzVugLFlRDH2wK9FT47zhX+KrinXooHDU/k6NBRBY3AMATfp/Q7q3FyYKovbGJo69LJFsL4r+IIIQS5QdHVgywDoAqD/oOxa7WDo0ZBubis6ZJxJ+m+Sg8T6IgA2KeGL+BaotQhJPzon7PqwBbN9QCAm8dDFfeAB4SmyD+1Kj4wfioX+ayMlfPwwmW6aGRK303A1teTDvcHkwvIUlkDk+uAKFlw7bLgtpgRzDRgiMyswnk8vdQEyg3ibZjrpt2C6WzkyVKhb1LoTiVudXu6yyon/cUrwnk7DY/OpiS4qMcDYONk3Ue0MwE/PEShVu+Uk1X2tmgPK3MKJYW8sm8gwZWhgD4GY4kaCvZrA3a5dC7IlHV6TbJhjQYR8K1/arYSPt1HcR6SjN9eGmPZ56p4d9hMMweK2g4KCHgBbGV7yriavTtm0pUn1cbFKzRJBmSDU9L9cMOdhF8IPKjknnYZUY9J8jgP1b6h0ut2o/GdYhguxyVwWt/NBAk7dKo0/wh9RY30pB27S3BPhuNsKzwgkiGn4arN1EUNCbThR7+U8kSRmqg0l1Neci4bHCpcU9MmKtAx1EAUx9oG1eKwNib9pQ8kMhzW5gUZ5GQHvK3GAHG9Qt4Kfun7VQJqKjC7tk0w9miVPrxrg4rGuyarvYeTQ/UjwzjTYMFGBFdGDZrHjl6dOxYV6F1IsDnMg1clKj63tEcBvk30DBsEYAkQjG0bAQp9iaxcBjsTYHYMe0SfTpS379VMLSknHQJ1qI/yMKQr5KpKCcd/x1qU+uTYe4QeVrRh/paaA5bU
sig: 3YZwMxlLo22+ByaPjN93RIrS3V/o90nQ7+zgph/jCmlAU/ryX7jL6OtmIH/mmkbGHcttxKa8JQSgL6B4u4EVCQ==
---
entry: 8
seat: insurgent
do: deal
prev: ZZnPXSoFBsgb/fYxdDVPIwIfpzbVjRvZEq4IY9PIYbg=
cut: Znbun9x9Se5I+sKrbBvjta+5QwGVMqZp7lnuZgNc7dg=
sig: Za8OEBKyUXxwzEKWNipsFTgewRrZQ0jgqCgSPOZLzzHWmi/F0gkb70whlRIo4H0K2e7XN4IBl2dbvQ+fpKOyCQ==
---
entry: 9
seat: insurgent
do: mulligan t125=draf-mutiny
date: '1970-01-01T00:00:00Z'
prev: 1XL8m5TFPr7fdwJV2hQxnFFosWFb8JUKKXHyN6A64wg=
proofs: AAAAIPACBtDLhbWdzbF3TfBS2lD6XuW4a7buyTnbCMZzSW4N
sig: Nf3y1Hrr8UVSdI0M9gty4okshiU663eq5V8AvBQ3I16k6e4S8xRAeKaUuwkURBgLVIZwgpxg3bw1W31THFsrCg==
---
entry: 10
seat: soviet
do: deal
prev: 4B1ephfzhPuu88EspgD5hsxaFMvMvfjv3AMcngAulJ8=
cut: CjE1tK3pDU9WPnzicm/3tXYmCajuxSKoi+QEAVM4rcc=
sig: ux0aj+7qOmCryCVlh6PxCe3vqYmX5eRrd/S3KFOD5VjVvWfPduifaoQ9/IxEkXCeYx+0/oW2Vse1QbfVDB4HCw==
---
entry: 11
seat: soviet
do: waive ahead
prev: smI0gPQ1/+BaoQaEH3MTvnO0r2M3mE27/g4qblon+pY=
sig: zw64rC7Ef5TiQMWiXSlfhnXQZ34BrcTdp+VTIkiiDBivurxZkbh41JD+FGFwFJtFYtRmxXqqk2xEyeqFeNkvDQ==
---
entry: 12
seat: soviet
do: mulligan t146=afghanization t154=draf t155=draf
prev: A7m+CeZ+zFlzcYlXDJgcjoxSdeEilGNvTjatAip+ZVE=
proofs: AAAAIPZ06zWBT2KxNdpsvPHUqQqPMkuS+/3/ZuyWT2ujESYLAAAAIG4UQTkUcZWRDyloWR/QpQNWP8TPtjs9TviuhlRsqDkMAAAAIF5KI/1WXI+B8pF8FyXEnex88Vb7+D+NlD6BUM+Gla8E
sig: RLXm1tWP3MrC8QuUER5zjppq+vhpaXf/w87SvDhEndjpr8jtqJ6GLwgbIjVUpta3Vg/uGNdNQ2gLU46B444mDg==
---
entry: 13
seat: soviet
do: essential discard t153=infantry
prev: hsTjOttJbDQhrczaHqMsmJpMrneBYW6hAKACgRj8s2A=
proofs: AAAAIDDoiz2MxpPSR1dWQuJG2DAbFjP1sD+Bdc4WZ25e0PgO
sig: c7nt5/Asvy0t7pxPNt2uTPvxIjQvpdPdhLvAUOB87nuba4djd32lPDLHl/1OuEVWph1G3rP7P8Z8LB53kKG9Cg==
---
entry: 14
seat: soviet
do: move t130 t133 along kabul jalalabad
prev: /egnfBPZGtI4D7czx2YZOQZtg7iNzySKO9IqXzIuqMs=
sig: iKgCV5mGGP6LspGuk34qIvOmYmk7rjmoAcEXfHmexcAO9Oh7KGgrfHlORDWhgzvZUmB+/j5YXcMZJKxBT/vWDQ==
---
entry: 15
seat: soviet
do: move t131 along kabul jalalabad
prev: HFxXl1hldRS71+WvSRYCqvhwENo/XjItFzSpy32bsWw=
sig: IHMFVpEoL14b7a9ENzr3RKg97obCeRp/jkaxeW7nmTHZejL4aMC3Gz8E1vz8MazX13Jg4+ZJzswTUMJ2ItM8DQ==
---
entry: 16
seat: soviet
do: move t132 along kabul jalalabad
prev: 8BSMPi94mUBhKKV9BAApa/iCXxdB4L2Ue+kRswxM0Is=
sig: RnV5B+s4JvUZfOQJECW8T21zErCJ0Yora96p5NzShL72BU285p4DeH/+han0/P080VGSlkgyvEJW2b5SJ4qZBw==
---
entry: 17
seat: soviet
do: end
prev: RcUCwD/IVyFKmvI43nr2LxBxIqMkj/EYlFZ0zx8XYT0=
tokens: yEGUYoRRAKBRcjaBZ7VePeSUbICI4HvZW/HZuIjeCloGWoXRG5mcKHxv7DhNFOfDSvQRoy1uS9MsTPJRASjUeTxPyjFxO0Pe87QA8HQ2VAViTITn9WVWBA7oWXwmN6Ij0BHwRNUs+gX70krcKa5vTlg0XG/3UozHttiOtl78lhI=
sealed: 8Cm8pCk6pM4+ID5660XuHHN5uPsmRAeNm2zc6GB1ljKtpFvxHWPMwY8BpoUEe7eSwUz1BWJQK4vcqligmOhjWNu1C8wTru7fHX2P4g==
proofs: AAABAAduKHJcatczEm9tt0vY5ULQ+4mAb4P5ExhO6IwfDd8BDPA0X3YmQI4uHkGWkZ0r2XFXr0NonDQUZ7cDsdUS0NEK1X02XH1djYQb8PyIEu+UfgvdVe0klvzAmsaY9tBZ8gMw/cEMorVy7IKZtnD9CqxCHu7XeaSa1VFT1Ns0xMzJAFyFYCavUG+V5FD7QwtktDTHGU7/DTJ4WpxsdaxoNWQChHgPEc8WhOfuo0nU2sflx1RgYRMAgwLKw4vwRrYFyg3Oxk1z4oB+duLIHjAZ6X0kaw/VPna5HPvofUKNbSaaCkVMeKjNeGsNRghoM9BdHNTMJTkH0lmoOODDLYXp15Q=
sig: +HLiVhi8jV5urP6w5OfewC34JccFaG9LBhtq3l4877lIyDtHNpXyyMq3PiEP65k2TmwgnvgmAbl1QCEN9dSjAw==
---
entry: 18
seat: soviet
do: remove t158=soviet-rumour
prev: 72dA5lqGi7HgbvyQYZ7wT1RTQxKkqi3rY38A63Pk9qI=
proofs: AAAAIJXdMbd4pxDnHndkPIUjMVjDM508/9KasfbwqafDb/8HAAABQAr/ryPhjlLJX+BtvslQHSNexWgNJcNNZzLCpnUvydXFASNKm2AJ4EB2wJr2w/z3Y8odo1ExkUwTiizdny00PSMLGk5B/Xnlj6rwle0z8oIMMD9S6jQvMaczQLwlqP1CgA4ZXDGQsiVXVWqIkbfmSveKPEzO9iziuIthaqPhVmXgD04x/otOy/cIqszDslAqhw0vVaRiB+LdCKDQ1JradxAEspgWyMPZQm1PmnekQ/B1ULx0pHlP2afG6c4Uz8Nsmw27L0wOY+MBXkTZKOsrXUtKwUEHqb3sYLhmUwbSm299CT56FgztbRqncFCf7pUfD4qU4EyZB5Wt+GP+rUemqLgK9injivTdm/Ul3DyNkCgm91KwNc2Zjz3kTdNrKoHr4gMBktvCQtV2ri5O1GEcjepPQrPLUweWtRuMJwWrZlFT
sig: KfW30FOtPBwS6pHM18VB2nDBAwV2ovJa/hE2AdRZhMmxfSRhYbZJe2fcHUtboAVFT2UiAkR61tn8avzAnqjDDg==
---
entry: 19
seat: soviet
do: cap 1
prev: 23nkDAZ+994BVCrKZXWR8XoT7UBWhkVDV8iBngAHK98=
sig: TPwHoxSPsRq6UmTdEe1ufjvFFGqfIoT1NQvKIEt7Cf4ktgdf2PSUrujof3y+I1BWJdmKE+0YDSS8FRk8HsCRBg==
---
entry: 20
seat: soviet
do: pass
date: '1970-01-01T00:00:00Z'
prev: e3dqZIpTAgiT5EVVjMr+eNkefOW+Xtq3NSr8UK7a8HM=
sig: 6eMIEMurvHgCbn7X+Y362JPyoCbVM3RhCK1il2fQPvWOhlhqTv9r3jh1DUw63Cc1WukoT1knb9xG96vR0BFYDg==
---
entry: 21
seat: insurgent
do: deal
prev: iF8I0j6/9Rl1qPnP2pzVwbmEAwVhBVku3z6lsGTA+Oo=
cut: j8SCAe1IEIa+ucdcYQFuJsh7UoBsGlvP5dplz2NjaPM=
tokens: pJ9i7YH04SBS+EzYJq8/PxWmbOS5LN9WRbtp7bl4azXeArjYte7Ddfd9awuUmrjz69rqcufzKbC04zD6knrjc8YunlC/1VLh1Wn2rP3Pdsno/XN/inlmMKv8yrpxGfBKmOKk9tVnctmD88tF9MVUcq3MZvebhhuIp770IQrf1wQ=
sealed: QYJMAsMJOxl/TDlckgjP5HMMEKWDtFJFLzu4Tizqzvz7vRewOhB4+k1mtPMly3nUmu+oipnqXsLhsKfz+UwWQ2xbJvKOUXgMC0HWAg==
proofs: AAABAAWbrP7YNgIMO5s+BfAnDXl9PuuCB7UcYQLDXwkLY1O4BO+iC25P5bbt4euu+NtzlQzDR1xi7qW3jDhK1f7p7tsK0fpLOd104rO1DH6FoxGDLHVfU+JwqA+drwNNLM8P+AIimhKGPvAbwbFO4Mcy5Wl++K6r8nBmknDZ9BEnCsYEBgVMqi8RmFQfQww+zf0QcA5K8HB8kjtMw9g4oJlWAfAKODVk6/MI72TF4cSteIhS2xeQo4cTIKfMPZZinKUoeApoiQaVs/aZ+EGE8eUOK0FAcu4JJ+x7D22h5rAiFPDuAbkIIzhZDuTKE3BrxgBm16J7am76f1h7DTASI4wbE9c=
sig: Uvu4vwYTh3p6cdkGhnrGRWcXManM9k7qVmuB/1B0w6NUMwY7wP/8l7SQYM+2CPNyezajGQUIkoTiGT9elO2AAA==
---
entry: 22
seat: insurgent
do: remove t110=insurgent-rumour
date: '1970-01-01T00:00:00Z'
prev: 4r+4UQ9AKRDxXosduI7qG7fW0cYlTGlkPjTJ2GITemQ=
proofs: AAAAIGX2dgjqNxjmQAvfCagZzx5sjwYCcOqjH3uoqoDs7wQIAAAA4ARx2Z4CdZBWrJ1hyTyZKCcFXLGKOxGCMS7ahoJs0vxrBeH2Eku9UMyC4Lhy47sqKaHN62wsP+SleD7oTJiUfsULSihWVel2kkpUYRc8cr3wvSScg7IpEiIaLbH7t5crYAtWLf8nM57ZgTnCpSIX9vQQ+casJqEoipgyYLy4v9UpBXe1qlnpSZ9nLhJjZViMqOWx0svJ21wL2THEAwvijMMIaRucsGIFSJhxmpE889FZVQB5rI3I/2QR9GTCHo6THgwTS64j0XOlGd5a4VQFQNkC4oDFN+iiPBVmWfC5jRFb
sig: tEv0lyUQJKSkhPcUbZ1LbW46+y3L6J+nIjm3WbJKVv1o3L5U0IoBCXzbwSGtGSisa27Wzs3kglNZWktzNuoKAw==
---
entry: 23
seat: soviet
do: show t156=armor/mobilized t157=infantry/mobilized t159=infantry/mobilized
prev: exogyXI6iFYN1NdaWj7VauZobUTBqZP2jeg80EFJDiM=
proofs: AAAAIOZujfoTa+NXU0kd7kBVwQCS4Ej9fSHvsJtElbaSU20LAAAAIBiqon7bPjOkt7C/5e097ShLsnKMBc7ASQR9gNInwgAAAAAAIEt7AUzDQg6SZcvU8OIAfw6STAXZhfTEuyF5hoc3vCYB
sig: losq89LEBCqPZQSpU0ILXhltaorMhGf6F0oF18eD7FblJimUHexYpc+K4oetZR8DynNnWzD2i3/eO7SW1TVQBA==
---
entry: 24
seat: soviet
do: lose t156=armor
date: '1970-01-01T00:00:00Z'
prev: u3OOz9jWwzBK0BUxDi6dTGnlYCuKzztXyWaC5O4v1cc=
sig: 3dv4BL+AEuw/93bfuRDUumb7gqQuuosiIw9o1xFgk+Md+KERsPCLIXBtzC6ZUrnwbqER34erw82zlM3n/LZxCQ==
---
entry: 25
seat: insurgent
do: artillery take
prev: OBywgBLMcUdWyEjPW24GKKpejswKK7uNsegbP8OkYaw=
cut: VvvOHg8RrUnZoEJNiKsC8y/tfK7nRbIwscPPGi6gSTE=
sig: tyjqF6YtLKXcp0E6+u1+WWw70cKzhUwSfAznTAmkFPzpbnZPv93NtJb9NjLQ2tap5W+uXDX93tIKUzZ/qZD/Cg==
---
entry: 26
seat: insurgent
do: essential discard t163=shia
prev: dYJCD6myhdqEf/MoomlIBhFInrAyTV0fNT+xPHeFxA0=
proofs: AAAAIIJWN39lxSl+HARaoH5hZWyoz7GJi3pCNnM9b/CjZhgA
sig: nQ9s/98ceo8VgwE0qpvER+ga8qvAlrQWeJxT2+QZRPgGEh64ayxL6BnoZr0X2gFnX21O79vUVGYr+bsJ8CHGAw==
---
entry: 27
seat: insurgent
do: move t67 along gardez jalalabad
prev: Y6kHp0gp00WLDl7fiwwr/74WlR9JkXdtnq62VbhfQms=
sig: c5uVuJkr72ZAZ+aDpL8nWkN3sDWK8x0IN4Rj+8f1aO3Bpgbd9C523yHo5Qq4QibD5c2xHym73cjzqblCxZioDg==
---
entry: 28
seat: insurgent
do: end
date: '1970-01-01T00:00:00Z'
prev: vEsuBQ5+YpmJ2GAtIm47TiCBh5YNAof7OTr3cbFTESc=
tokens: jEQpr8YSyLHCz/skZwGXYrzSk4tlpGjQYBsOvzsx2jkYJEFyIijPCzp2KhSNRI3o+HIVLZbWfGaClga2yXE0fUTXVq3vf6bWwo8DvUFV992aeS510RPKml3fkLh1nEYu
sealed: LeYGetWxYjah8CKvga2jRQvtLKdSO+De3B74gcUicrZwrjQ6/QeZUmYKy+q9Um2mCizmVWixe3aA2Yh7am/Oja+lOZ2KcCRhqE/c
proofs: AAAAwAAXUhvKsWHL78kg3nCCfrDdBT44Gv54kF8+LGAoZGMuAjeTGK4C8jntyUqT+RAvI44inX+CvQ6+cwUb8snsC68ES54y+b5IdTt+GeTXtFhP8AWsCASDEc4gnS5HuLbYtg2LLHMV6fxEn3hu75qUhLW9CvOFbtWaZ0yMeXjBzO1QAe/OGmNMXFUdJr4IxvnTgozy542yZclQCjgTjzsilPMDtqHDyTn4LPGOF6ZZEC4EyCswr93e0yAFsTNG3GYXZA==
sig: 5tFMhaoN8XNw8wy7blVqK883xZsmf1reHYGvyrbarfukZvQq+9bg/xHKPJ03AgsqqCX+6P0/Wx1PpuEgkT1RBw==
---
entry: 29
seat: soviet
do: mix
prev: whVvGAo1nljPYzCjPxFcTjcSVHORSqeSN5IqQwXQz/U=
tokens: PgkNow0gjMwmUJnJAsSH0eplXXVSMaIi9yT72P7pDAYE26ctUTn4pw4O959WwUbLio8s9XyHcYdyHIBSClCbfNwr3Zkw+2dUqhjYX5KROPBZGO4lVvfZxP6U57n2o2w/aD50KY1mXyAU5ZXLGy4YpMrVUx5DOv6a0ID515nE6HQ=
sealed: 1a3+N380eAVukKkwZrBCPjrUZmthbSn4GWAFi/sFIQo/1nqUy/hn6Hmks7HAx7NrQjfrCQC2hwAFjIIql7HSy78AfjpzVrLpcMX5cw==
proofs: AAABAAVjgXFi469xfTECejhqGqA3WQJlII1h/5INDBmzT7VRDIPuongex74j/0aU8dISnzhSqajxYYHmb+snRFCoc54AMemFt6mXg/EqnENcug4oIJtfTnb2jFcGH7CnvA2k/QHydOrlnPDkroPhCuDkIUrWaiLI6hyxGqzGcArTWDFdDVTSTJ8NLqx9q9PZ8u7pjgc4sL65zw7ZwFxhIULFhrQBv013wSY8VkZ16XPiLxq1WXn/GvD1x2LPDUoCVJ4KOgbhj8s9Hu/yVZ57bfMKxy6zX2JGaCesj8r1/mJF1hZiCIRa11ddWxJgQvllojr19APqc3k3NN/OojMq5u0K1B4=
sig: hs6CpKsXpIQGM1m3UeYQEF3GXjgMV5+39t6aH/Vcpea6FJJwr+1RhRidtSGmbMq4EGGVS2wZWzr6pdKM+uJGDw==
---
entry: 30
seat: soviet
do: essential discard t169=infantry
prev: O2g4WhnGaiMIEnx0z1/7I+U2BbAvQrJQC6yLH6oCi20=
proofs: AAAAIE1HnamnjU3svppBWAPG39J3qLWEffLACGcUwlMWIIkO
sig: aZePAZd5+YC6o4y8YPfuu/Oe6GPNQpPhJbAbkPJZNZHjZ+5pTYSxQoKEsLdlBHbblZsxcrESa0i0jWdKtONRDg==
---
entry: 31
seat: soviet
do: move t128 t129 along herat kushka turkestan dushanbe kunduz salang kabul discard t167=armor
prev: tgX4xZ23pVP8Kx/Rmledfg1RJk170zaAGWkZjxnUrJY=
proofs: AAAAIM2P/jLzrsxDE9lKMIYuglqDuB1b4LFtRxM95f/FfHQH
sig: X290ZaWfBDM2gkZA8pgMvDuyTReRxxM3Ytz65fLAGNSqcR/bLD3UqF/WarY0xmWkfzby9jYVvWXI4/dPMrvODw==
---
entry: 32
seat: soviet
do: end
date: '1970-01-01T00:00:00Z'
prev: cCJrdhL0xwPlGlAnKUlzKsso3KSsf9Avr3HcypBsY7A=
sig: SDCrUsdqk0u2KJ9Idl/8mbEFEz/zPu6o6gILe8rCyOdVBZiJvGXz2iP2qAWqclAftxdHsqFhvsI3lWY3ueBcBg==
---
entry: 33
seat: insurgent
do: essential discard t162=lashkar
prev: bdjhbnsDB1Fn6UzmqM+5nTl3gep36HpQFS5+KY34nJw=
proofs: AAAAIINdPAbPVbZYQhKdVnM5ncQEXwV2bLr0y0PBZ3mxFYEB
sig: 9DzHBC6DqYdCeINgQOSKDtF/jtFmhJpQiLBHw/vPGmiV4QvpIkdWUmhfsAsewJYMoFOQCm9H7gaXYnrJeKU6Dg==
---
entry: 34
seat: insurgent
do: move t164 t165 t166 along jalalabad kabul
prev: 6VPFKXqICRwOw0l6QsY1x8SgdRelI/vUXk1dPamiiAg=
sig: P1l0u4/r+XsxMA2Li8mCjLkagNDSGmAHDLxj4XlpdHPScgYEIOoJoKIikw0Gd3tJWn/y3qnB+b98z58D9TSqDw==
---
entry: 35
seat: insurgent
do: end
prev: a4lWtD/jpo5VQEOoWF7Kgt7RaujSUwL0vMegiyXoof4=
sig: /igcPBKG6cN9BgEy0B1x2kPJluvCI30W5VY9MhNmpA5GJ4jIbHf6QsO/I/+QuC0U8oz0rjQ0G4kIvUeke8bTAw==
---
entry: 36
seat: insurgent
do: commit t166=sunni/mobilized with t161=sunni
date: '1970-01-01T00:00:00Z'
prev: K12yFeKehbnh7N57igC7CxSgXDaPREpbW5kUiJANq/I=
proofs: AAAAIBJA9EnOsGhv1C1SEv1IHxsRxMExq5PVhslU1RdrEo8FAAAAILxfyJQgQcaRGuEqsus5e2I/BR82vkrMtXTsPVNLeZMC
sig: 1VJESB6YFrBjmt03y3TpccBJ4u884dA/vBLArqlVGjQe6/6L3JubNlnWWHV6Xi/RpPb2xyVpK1VdQTbdOrlTAA==
---
entry: 37
seat: soviet
do: remove
prev: tkoWNfkm3XTnEyzxhwEUNtwi57YXbDmbQFnSQYDjhq4=
proofs: AAAAYAIPCSNVotzCngS/k63HbXNQDYOXNFctU7MwTdhNeJk0ATidjpokLyq7lFUicNy66aDywPzq7tgSTDRa8SRF/5IP7jP/3Suz1ezy3gY/vfS7W8iAwrRMnqNXwOzKS6l71g==
sig: v1Dn3p/kIQjHQv3iE0SrqBNCCo6A1kZ/ocg7WIVRSU6PSgsmYbqUVtAhA/Nw4/3DlWAE/aZwXsMavk/7Iu2rBg==
