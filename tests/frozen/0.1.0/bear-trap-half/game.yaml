---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: standard
seats: soviet insurgent
seat: soviet
key: lWuKfMHOQPePD2dKhLDHPrAu+q6Yi7ZHEdJ9+TVFLjo=
salt: qksgIDAH/BL3fGohMFLDnFAUlRQ6cpq23FscldhepxY=
lock: oeU80kyGKRR+AEcdxpUoRCSxyfRjQ2c2+xotg0vgsII=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":13,"challenge":false},"shia":{"name":null,"count":6,"challenge":false},"sunni":{"name":null,"count":10,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":2,"reshuffles":4,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":2,"armor":1,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"peshawar":{"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1,"sunni":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":3,"draf":5,"infantry":4,"lashkar":8,"shia":4,"sunni":7}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: aQSYnkmGsXS/idGYZhG/Zq3G3cwCSYlpK1ZrGd6sIG3Ho2e38BfGsANHELEZozOfL45aIOTAOBmylacomzB7Aw==
---
entry: 2
seat: insurgent
key: uyUGweM44E+N7V8z9Y8GlQ1O1bDQZF0s9Fb7unFry70=
salt: fMpA2R1Qi6w787XOyuVXe07YC926vwFpaue2mw7F7Ek=
lock: J1CDY6v9fWD4pA4Cg7rH/ySKTB4Z8CHNxDsQMJ+hkL4=
joins: XmGy2J57TN0BhxDfyrnUDjmYl8X5MYZweEI3Oxu/oVs=
sig: qRnPgP97EjfS0vTzmxlKGxOFRjPD8SX9D4gvOY1nCnIURehr70vdHzN4br25Zsjm3VDXiD5j/11SUUS9MdX8AQ==
---
entry: 3
seat: insurgent
do: muster
prev: IdYPWsUHCS5kfdwUEMuK7S1xtxH2cvgyDviER7B9Q08=
tokens: Pu10tGiXWNm71G8hPq5K8Sf/YfkbSAMX9W36Byb0fSgm6BOtBnK/Gj0On6CDM8nhn2dRzzrfMDKMqy33fUZBM3LlRxoSeYRkEIT/KiJmwUlnRvd7jOytJRsN+argqdFxKpD+DiFN2sH0RsSc9fp4NID+tNEGRX2A2DuRP+iU1hqa3UkwSy+Q81M3nIcTpTSAJNhXRFFZkR4Fkm3A+1C/Td6VkoG/bm6NQZtdvao67ViiFR5Jw2Tu4LT3hiJnx/QnMlqMH4TLJ8QrTTbisR991nsM6rMU0eh2Bsz6s3HNjUaybiMKThH5ZQL0nZ+21NeMMkXZUx/lL14BdLL/aR+CKnzJsMQlArrZIy0l3zVDz5SHGuJlHRtgSdrgxgZUSx4tNArf7RF9iBeFHq5RD8K+MKPFt6w5R2QvZ+stTUiAsyUkVHmEh0xK0MX34TmSLAiXYPaWG3mZuP6JfQsOxiJPX/bj+LdK/gt+iMIPlDA44VYdfG9V9glxwZd7kPQzDRZUntFsFW8U3k+hJQ2aHbM4+1pFH/zkHmDRyAp0NeVw9S0gvdr+62Clxha6FEMrGSw/WQVYMPDoQeRZsEQ+9gPZFRqVJb1/+NGvh8OHhcXJNv1Rg0bEO0IlidJFTHVtx2FltnNujMHek7clzseJwxxh4gi8JQ60ZvP2WYzqC+sMX3D44DBJ5bYkP60oloWmHlcON9zZPFy2AGzwIQ2PG6tSTEbj13s5fwBkDO0VCHW6/Vn3y/HcjKP2HMEM8ymElF1P
sealed: +g5Nj/lrxsi3MCZNacZ8gW7Z2b3SxjtZbWLgPdfh2GyQkqumo6aDA4go9YI7/aJJEEpQ9ZaBKpeIjrXPalxz2qupfBKZ66GFpshVmfcaBG2BZ2VLhzmon2YV
proofs: AAAEAAGu55z9d0Op6hWuXPgjNfGtKre1nHUIU8x6LRjgf2sZBkAvaLqYzXckBLWmcf2Qy7HNgjx6RqOb41Bf7G3rUucFohroEuB0VHRwGx+sNB/u0WftPuS9ghsPftfsXcR0DQ0sGjAxKMr8j//JSBv8DaCstv648ft2/12Et78qfcekCBPSmaWMC0b3e7vmzdX90xvAgLk5I2Kf1bkB4fSMz6AJfPIm+BTXIpbKaVlcMqsTiHT4+0SUN0akmCfQGhW8jAtNEG7RTPyNO/ErPEayjqtoXYZRlbLLyxZYuCcF70lmALIKTu3iyBGAd9fs2GsJgCE9hh+LGfr2vVWIkCHsLyYEDv1hDmHHKLnxnnJCf5KFjSZxwgE/xJsFrBTrRHxujgtqsDuU6HsUB0Ph5Rs7BmqadnhGg2fJ9vNUPfpOgYlnDJWy/Zs3X2zbJK0tTP0A4OuZiaDTl4fv4Tp4KWkOy6UM1UZdorNVoyCbxDfA+ZeL5ir2HQLXOXY6Kkhe8e2kpwX9vf2lDuOXWczK0U7RABbhu/4w8/54Xm0VedV8cADVCeV2TFDwiRrEJ5P/KjZSQKcRMchbyKywwgidU61lge4PV8Lg04I01U7ex61kZ6OUASujLsiJp72hIrlb2LVKvwJZ+KJujdSJF/QmQaZjnzqM3VhR8Bu56fwjVJR5N3ORBdroho1r+WOmHouYfzrPhnK25QEl10YzptMzDmYby30KaYF+PkwYHKHbJtrURgxE4+v55k3NCb3F7Bx9iqZGZQy9Mh35H76x+LS5kQoAz0T65RtMKEddgOOccQEJD6jxD9Be55ScdMGRzeCTqNLgU40ZtVXSBxJ+LgNtV7NaRK4M44KvrtH1ea3oMQLG4EJRZM+NGdbhzql1qXDqgUS1oggSSa1kDXTWoh/KLOS1xSBUc05V6ZJYP0abIpc0cUvMCgOl5HZ6v3fiAaAfEZOPWciNQ24VXbGFty/nSxzCHkIO6+dtcPHs23XfMsE4AXrrXYByMF4b32dqTd8VgjVXxg+7/5UR4Z+icAhJNxH4pD+TmJi8tMa4DQlMOubctjhhBfwDZBO7qG6pBtynKa8Pr7VPXSJKW1D3dkAC9hEUzCQKBgSmhdlyen7f+zY0dwcR4jfmyVIvmE7HbdMkUnDbnw2NQ7nd6FyuKjj987HFHgT2+KFY03auDNpRP560eGIXA+LaTZB1V9+NdxH4/9CbTbU2lKPc3dfNs/qC0CN690IETNjVIL9uDkfkoYxxo3HeqVS/9nv4tIOSIeEkDRttEQnH2ptzkAA4qIFkudgWo3L0aqmH+TcPwsLJ7R+3aad9BGx0FbKMtuqzQjWDNWWHDtMex0kQ+3rL6R7/Ahk9SVcAAACAC5oI9cdutIEkyAzud1waRMvho98hhs/Fj7BSNU+xk/0JDZrt77lRFC+1zs3ZfVxyszbDF18flxDUk0u/CBuccQq2qv6tsBfNG8zjLfhq/Lseq8jSncTNrw+LYkY/10+NB48aD1kbRQu+Mfm3b5xKHuIz9b6U1BycO6Iw2JxoKM0=
sig: nvOhfbtRuxD7UKYAcpUmsVBRjuvl0cMQLLeWwlAA4FbyHe5LH6DmdVrwowoBhf8D7AOS1jhVwHvNgJ2E8bw2Cg==
---
entry: 4
seat: insurgent
do: shuffle t159
prev: NoHj09mNmVXhta+X8DKMzQPp1aZRwVUzPvAiwOvhdtE=
tokens: EFHwFCWvxX+dQ7hczK2IN8gQ02LakNX9bSJGzyLegX8itkJilv9SEIxNRahVUaq89hENyuzwrsl6S6dTvsx2SlYOadkmDjSL5+h3ElrLyNneM9OrCBETGFc4q58jLxZfiFVq9C2ppS1eM7v02zAKfTlsw2vwZWEzv3Aa7oXXiE0qGCoCWtVnFB5zl+MWwxuwoxuYX5P5RTCkyWQNBp/OCv746V8e4nW0eXlFbNlAqZ1ay1ElmRtIlPsyuyyo3zF2DsN14iXu1AIdgp7w4vvXk3fisMU1JKIXn2VsqiwSFjxm0qzAzonnxjsojWIH/jNoTIS6CPxTtNL58xWpfgkWCiKa6NavhwItD01RNzINZ5YpEXxgzI8awwO2zOoXnoEfTEIE5an2aqPAG+T/3UG1M9duKMKB1yECeWZL8P8k/H8iqJxoKnM4DTeSqpzzyL38x7JZB4qJfozM3qlKqEfJND5ffZWVSCtw0XCCLk2cM7geTeCwWIOxa5Z8Kh/B4xlLuEW5NfZoppEUozaivCfWfzBRkylfz5oU0iwkZOLqZ0oqdC7mAY3nV2mIk7FlpA4Oj0kkHLk5TPXu8OVs3ldAf7IXt0asdlMIVgu1l0ZnrWoJ5aX5fUMvCS3clRLhZZ5g/A8/qcQoejXlF67Q7fAOe1A7zZXzl5QSIRdHAg09sDQURXQDrbDeiFxZUEofIz4PKqBqftOmRrGV1mBWIigAAiyoaERbhtYEJbe1NnlbpsOQWSXKclwIF2BefkU9htlaFrjZE7TZdhQtJI5JIjmxTP8cULrMWCcRdJJkDIgrkkWgIrEnbe3VLCaSudolMK68uU68Ngf4I1LDCHBjkWlrXvSeH+niYNt6ICmrogHNraxC9wgVvHU26bUuJtbl0CwGBrdLMRaN13I0GUuJsE9AVKbARylLIB0aie0DScHuMmlqmt7GSpw4wcLJyQqlHyyU14687PYL+Bk1voLdunf5ZvpWL3nUkYtD6EIYcERwB7geYSTc9x5xeRZKRKtzuFBwAiPD8XRNnjl1Cx8UonUhlpfHzqufCp9zIU8lfNLvLQ62835BErwlHNDgcAqvClhUrEnM9yFxeZO9URH2j901C0KGT40zx/lw9Xxo0cym16LJIiRj5lEpKXCN+0Rb5uFQhLOTIVyXG7O1rlOhj1RNJ8JM3nclHaz2r62i18RFMi0a09KtUwR4YwuiDkGzww/Vf7KBSrrSn8IVGsEmsNBOf87X7ptAo7OTjut2PFJ/MtfZejsJmbmAC++dhbb9Eu42pj/3SQGR/O8aQvtWyVbxrishuerQfDmO7nOdy7eBmETMbjSe52+mtfzx+0rKQfTkz50ksj7COfLRniMFGaAUENRIfitB8ktDDxcLlnFuW2EonIZwxtkp1h/nKMxXwLgy
sealed: ib0mmNsTFcTX+XTs2vrPZCgAOt9fjsAvBepCitKk4DFV6yXmzq501u2JAZekByo/3Q4dKW9HlkUz0ciCAiqxqWlQowg22e9gY+/PHmbRZbEfGtKmI6QX2wOEgrKFx+oCoDgPmBJNnfyZ
proofs: AAAIQAmL2l+0L4f6hoiRlQa3MIGB+86TdrR1or5cVMsmcB2uDgVYvv8LDDVSd3oDQaJZdMhbrO0VT7baO+bcGFeonZ4B3aQjOwQK7tNpyhKQ0LYjBxrWOodRT7YPbpdYt7/1hgZZoDlQnPCIz9k3GRWuGdJ0qZHQ9CYpbS/YLgyna48FAWHWeNbWo+exemlcwgDeAmbDL95GIrpGmBPS6I0KG7QGJsS75krivOLz5APbKQaqBFhpOSq91YT3aw7sHznSyA5t+j7pmpYZUZfCI8l1WMgzpJRbDqlN9Lmr3XXJfRKcA8WbWS5Pt40UFurQ6XmjvnqbZKvGzON2Bhje5xywWvsOh7U75U7zLgX3uL7DbDKk2aZ9K2+MbjAozi53yH5RiwXeRX6+9rNX3IXSRjEZyiZyEhp7j9BRdsrk0tyur646Cc7KYbwM9DDSHtHo/xOk92iiVZGOu8e/F7QXC/T2UZEPcyZFnGE9zGFE3NrhfiZ7nYUriV5QCH1nYAvvm5YQ/Q2VrmZa8SRdDNioq7uXZRflKBlTLWrA2YLQmHqb9sqYBq8Og0U2ceSTEeI9iWGcRXIFeKM8Icg6xw3IiRxeJnIAcyFEg+jmhfuaUMys4l6yrvcvP+SDURRioB3NeilBVQjFZjwmtePqDbvZQKwprlceysN4j6K7lTL44EndMqpxDgSsRA46jOV2rWgH8lDq79IN+Wd/0Jjv68GmZcJ9byAKw1NQKIl4GksDq2efYslrCarZfbBS1M3cZQ/93W5UmwTNBngM/GVDKp0xUacV1XUCW6ydf1bTZNOCu5klLRDzB3/lX32AE9oxFE/QcZCY8rQsnhCo72mGxSlHi2hCeycOMTck4rH+gO9QAoGu1ZDJbz9DcEvw4KfDTOqy27yEowsSprcdB4A+i4u5ekhm/awwemVfZwKfTZMb5wAOTjU+ADnwAq/Q2gUlMPRjU23BNcu35ugDPFsZuIdEAW6vk1UJslXnuCO2WY7YsaM3rfomB16uaPcqbr0a8jL/6PyYMw7i0eEnbcr8hXVihLMQRMkKxx3qasSg3PksIF3F5lF/CDPsQ/NuRpu8onEQtMbq+Aq6j7X99C8/hb5/zh0VMbgKz9nCYxIGDrlNE9hzLxu0ls696M/wvorZFKu0uAD6TABOKUlf8XdWFOokC/z4j1DB4KE4BsTq2ee0TyjMT4vVAluCNaa5ao+EeTwNnTj90JnesUDfhnMcd57MjERtERQAr+XA4rM6xdU7Ww7fwuT3weSm7A9kyPuTQHOnUC1jIQ7xMLqVw/mRJ3IimRfqmazFDGGmUxz2OHA9/3ajL46JDg49ksBAOrhiYfjEc1H4/dFFo2sE3zhedxs7brLGdnQMz0VMBsRwkXE5U5B0GzPB2PPfNUmXp8gOBpe+5if9RweZrctKD7kOM3dKuU31HSBLYgoa1tRfSsYsDmLNiqtJCzH/hQ7SXRKNS9J6h1OiikBXec1ZJMFRfbr4O3XAcvAJmHSmd4I6l0a0PzXbquS7xIHKWITTveeYhMS1p+YJNwsXXw2IGaiGSjo3TJ7iAISWyq4uOusb5LgUuvQEdkujA3mwUF0kadpjbF/ov0T/6uCXTpwyXzbPvmclA/4rpE8DCyze9DqIiC5KAVtbXJGzibLIym9Q3YkKHBfSzqoW6Q/yLZ+fp46GfcrbUxtHn4SHCsmcng0/HDysPQcLQfgHA8UeCR6KUQpCT3Nyz8DGGtU48egsrsO/2Y5OqFEdwWoIzGbSLSbcMBkw64sbYKw9D5y1nmxt+SVo7FWTQUHgQgiIkcrPLit9GD/lwiS3leJShu/5Z06ikDQ1eYC2iSDECUBXhcxniNFqMzC5vB6KAXHQ3tE8h0Tsi0djLJ/7BFEJ9OsAijMO2aDPR4mnzBwFanselJDsH5NkHxB+em/ZxgyyI4U9tI6ZOPbxrEcD+oPIDDqx5ILtF275IXY6UhXpCG9paiNO9cB5cRv+R2DPdygO0qQGqPbpMLdt4RwAtTYAj0gUtXsbRf573yE/1WZth4oRhM5CC8fBKm8qrs+xQQPwdwbHBfzZrGS03FDgLTCGHk0s74fOIhjOD2B8WLO2BHYEDH41rVTEw9sYQq/JRZz3aw45IoA/fz7Y5DNNGYcGj17yJsKjO57doSdKP+DLpuNVFzaOXOE1xSS6DzprxgesMjp6dNdOXMPwfLbKHGqpF5V7lM8BQDHXdnB6p1f4BpEr7RQiEhTA2YLGZgtvy9MUEX84Is0LYTFCvsSDNYcOLCRHpKP72yJo5bJ26j+k6AV/7oQEwNU7l2edXR19wAL7HlH3drLcohG/Iy8F/hZEpHJ64D/qHOs/yXhksT0kD0uLzvVb+pyHCNemaWF+yECRYPFP/EWeVZPV19Fs9PgMdkJKx3MxjlAlYcxaV7HWblpWQseme36aZknOJD2HYQZ6ZEeNJkCGKcHJQKkRvdx7RXj15wRO8CkSk0v0HpJNAzvjWvw1oygjVpAO6Mqsy/Ry9/nAuPx0mD9P+02BDV8F4SLTOZMNNjUlG5gmhsypgRNlWpmL1Wc9LD4vdI3EuwBzAXY5BJN37fFsdbKkPIoThnqSxt/53w1EIMZnXc7UAwrwe/1V/7z8CKvMxHo8AdLDNZn05oANAjXmxx6hhAoAJBVHPCSjOgjB7rYlkrg4ECIwobI/U+soS1EHakixrwt4cjrTKTGmHcSl/s9OK8lGH3pOssXX6TuaYwg8KPYmDuL/+OpLnrjgTs9P2T2XDu1cLZaTcKCuY9m4X+2Ht9IDsR01uWHOwQpL7tw6jm181+/vYjE3JsYirgp54v0O7w==
sig: czHqqj+xb7Pv2dJvyMgeZTW9UhovwYwvXTcKs8o8MHj1H9QA/RIXmOJWR2n5pCA6Rk7eZGEM1xE/zsIYyV18Dw==
---
entry: 5
seat: insurgent
do: deploy t168 in tarinkot t169 in bamyan
prev: 3SH8TbW6kbAW7x3EQ6uHuG9yW8xvv3JhpWfM8Rc2XIM=
sig: ucqRG7Kln01ETSc3NWgPS/+wNiBRm7xsla1e/BnJzfZ/Rq+ooIyeAazk+RAxNwHRfKIBtmS4XrCvPga7oW2yDA==
---
entry: 6
seat: soviet
do: deal
prev: lkqGNpd4zW09b7MWWbmO1jRTxbvTA1HPTy9K3AfoSFU=
cut: JRvBbqAVLWmqx0vPR3ab7MrGHzs5McfwGaycov5TSBM=
sig: EsGytEni1gqXQ3/dEmRDxSokQafIBAuAzlU7tiE55J3XZ+wp/CimdbAJLwkPyzvFc8vIZMXyQ2RxRT3KqcE9Aw==
---
entry: 7
seat: soviet
do: muster
prev: RYt8MdF1YtZAmWxUdPfp4b/t/7PDIW/eiR9xiQsQykA=
tokens: LEum14nc5q6w2B3QmPn8kfgdNW41+5ckqNLCmWvE0HWSSs9uA4/2GfFC2S5Ihtju3u7EjAHqqVVoFTqkBstnMzQqn6XroPx571V/Y7G0czVOxWhq5wJ0E14Gj7OdWQYjovVQh0OpSRatKLv8mYwzDzZreseCajofD86apOx3PTbC7q3OtvejjsOFB2/T132McovpNSN70sZO8QfE+CZbP8RMGlw2lv6FuavNbt0AhE1M8BRaBcAjM/y7pjkEepp5Xh+66qKH4rkPfxvp+UkOtkHrL3LojiSaz2QGIdUBjC729CTzUpON5+N1uOnrVcei1Kjhe8XArWYRzhgb7XwJMxxe77vBQP7S20tQfem90BrpNqzmH08AMfoMikqtCRt+kGo+QUtjLYl8yMjwcwfmuiBjRbnZP71XhTb4pe5oO3B4EX5KgwsHPUDZ1JOtKYCTpVWIVpzK4QOnNp5S1AFuXlieAlUduZ8qaF7xi1Sjn98xO4ByxYCJNyHG9hi49OBX8IbC1MIplUBOejl7IdAJHv/BvOQYiKpdIhT1RgWpyF/k0pOg84pH/D+xHp7uq85esVV8RnhyIMuoOi2nIX/XDJwE77vYm1/NKm678qYBoLSL6pD20I2h1h86USs+N0sGGF/QGQItyP96quXLWj02rn9Q+UlB6VP7VVAfYNmO7RTM18Mnra0KSImt97UHR1KKLW52BfFfEBWDc+3MrEFpBaQVeKTiJ9mJXm+05bdv8zAgL+fNDRh1gyLNloHwWyUKpIDo36vYU8OyvpPw4tX19Y5S3phMkr6byL8DuH75aTvUQYV83xDZ5XR9pp/5SCs6MUCmwDSVCliN/ZRCX0vga6CIfU44/rhwCC7T28Md0qbPbDlnZwsSUHcaybzw2YAfpGj2pTzkZ6rLBINeJDHdO28FQIvr887HIjmaIQK/CxIcE7fQMhpSxCK0LtmJY6gNIHlkt8lC6kaXl87lIfi2dCiHjFm3mgnjgZ8QU018i1bQeYK/vIl1hDou1KMpej8u6B0cTAWq1lXFesSIC8GWO7bG1NcH67XzLDiVNK1UNWSssTeFwZTkqHeBBjDGg47bwEcbODuVuvVMIng/f4edA0A3gLC7jwtcu3hVPIs8t2z8Fg2n3ENs2hmBs1vL+s9czEnrN55VB29IaariwkvUVdpNEr+XjrAJoeeJRDq9Fm0=
sealed: x0HC/Myqn6VbupDWBE5BpcmOBmeyz1m1n3siLJPi7Hzgsfqb5Y4b5vww4bGGXMM6QqZcJoY552qLS5F5qxSpvC2i0B0fImNUcqCHbUhtGsaax3y1InHcyxviWnqNkuo8YCHUtg==
proofs: AAAEAArd/zullNzfLaiiB7+5vB88wQByACvOhiTqbPgac1V5CBkPPu7i1tGcW2cjqhKi+5qIQv0tUhrNQ9sc+CZHQs4FBFADRm7EXIrC+ax1K/piuQF6K5M1+tWt16FrZVIZuAI55jETxtUj0KijUzxWF58P2nbfmxNdFA5Pp29LgA81CRxhaZy5wwZxIlcs16TaNn/Mtr51HF4yl8AqRpvAU7QAueWeFm9SRzqn2d2ogtBZSSJmakmHHVO1JinNJY+oUA4VqXEq2lDsZEHgvh+MjeBbZaiuCfaJ7D9JZTwjSztKDj63kMflm1a4j15atgbpLa883LsgIyJ5Fux7RPAjD4YGRDb3vZhWOxuGdMS0AirMEKyCoHCaPAxXtSvd+xjMHwbvmSTxCLpniL3adBuBvPva9Y49PXNQUjqEn81NbRoAAQilfGsP65faXv/K7vcR6IZs5AiAJzzXDGMvaaCbZRIBX73A2V+buC0ToKuBtF8ddPZ6iTL6DMe7HR1PY6E59w5d3jnJCwb2PCt4smVF67rJLLcV52CpXtjlpG514rC0AVXUOjwJevlDs2RxjCku3nu0g+IXbxsfiFePKcaMCBcCC5vNm/trgK14Peyq656bUf60C7DLiPbAjNPvbuEkHgsPlNsUIABQ7heYpXLwrWuWg68W0Jt7A9+c7XbIYwPsDZvltdRhXNeGT9xlCZBv8WKjZ1ugcdq3bd0eJPuJ1nkGf33gQxPssQlWS/9jhYqZCyEXzNtmYepWLSc107pqDwN5COpRwPiCpTuBmU6qmp7e4tnVivzpCA7YlG3dqseLB/Lr5WmyrwwI5F8k/Vr9uwSgMlC89jegPYdLhzXTu8ADHe3xu4wy72pECkwSknZ7K7uhEp70zrbP/BlbeDtlpQND1C+nk9w8SZ5I+3Exe6eM7zLlxRhV3eAMXKMsBct6A7mKS5LdWM6soAALyzLNb+nBnT6iXcWZsZR9+ebT4LIAyKekS0pdi7Ksw/kyA/BfHbRFGBu38gnL7ihgZP6SUQBTWeo7qS+cQRGjX8BvLi7lQvJFJ6apBgzqMOoCjyPUDKexGql+wVfL0zsTnO3WLFPZSnmxOJM3d3RQ0A/cnkEFyX9MWWQCZLGduNBtMjCUU5eNL5cHLSQ2jz1Jte7b3gG6qYCFOWt3uXyxWM9wG/blCq2ngvzc1w41mCsHtJSUA2pPSVF3uPl2fiOmleIqKTSc+wJIdb7GSCsA0UNmI7kOp+6UaCNowdexZ1hUBFpreMQuZ/sRCv/J7TOANJUYVQBse7kVxe1xLXK7y5Dz08zqohVmMMgyoMv5padfyW+KAHzpBDZ3QT40y7qzwOA2SaXOJO+k8uHfT9K9ChcYJ68AAAMAAuALyg/WDzAYrCgIySCsBPNo0AluoqjK37yyC9omhscFt/JnHWjxDNYgZrQ7aIbWutDUi5zyexlftLRejIp5EQN/3Kqs31PZFBkb7ES9G6mbqyCnsgfcLczjoLwTlFVqBqYckCQc7/Nk4i56a2gqQrz/LJXmu4VnEKamJdguj68DqpESUFGrxjsGy088CpXk+5LGr8nSUsZ5/alu3or07QWmuP6eYKHbqWYr0o8+2TRa+E/xZX/+1mGhKjdEXGqkBxA40ojWc6WXicaPuM5QPMqIldvG8jeBYAoTNmFE6/cB//9Oxl31m0IrNn462/kIVyA9ib4wdfIo3AY9v8IipAeqWLgE62a8y0WGJvKP0M/dIH5I3TvjZN9cEvB0EcOHCEoiflPjX3tOMf8o97M8mmKP2pafrq+JJyhLH2pAtSECwVApBO0mZqUbA7elymmq+11IQiw+I6IM0dDopfJ4pgcdFIK9vtugBxiFgjL0znd6UMluB532cb2o+w3o3JL6Agczbs3tnUON2mD89/QOXgspNuFCcPKy+znTsmFnIrANCgMT+b5Xxs9IWmwe+LHlgU/mXxIZM/pyNR/rnI77KAkbhkgneAdYCNQFu4ObIENaS3GhflYBNuzqElgbeq7+DFDVsAJqV6zGvBeviX4KJSUSZ8zXT/iLow3ovRLNUdgIBlEGloFcSRnzjbxLZWHxltsdmg4DOrB7G5VHR0Gg9wd3CTYWd2IU1tTSY8kcIZ4vPQe0Xvtba9/ak+e7TXn4AE+u57LBNN11BQKfHEJkOaacaCo65Xizkjqha05fXvcGS7/l3FcHaDqlkECUMc+0CR5jP8mJvwDs0y9I6f1g+A0U2lpAWPDYKLgkSzU5P2jujFV1rY91DF3XD5HFwsr0DV0d18jzMPJNGSZRBtm9b8uMP0yaVJvp2FmUuAV5p2gHuuF5dQ4dLjbzYFN1V3kh9QG/B+w5Xi+X7KBcz5a29Qb7dZJd9liVChQBtehXK7SkN+vba4DXjFWdC+Ir/vK/
sig: xaLnbtx+TmT3t/w2R+/CLW+5BV1OYOGNpoBlYQ9w3S5I0QpMr6FC3H1FZzY/gfc6/JYXl0wWwisH0Lisuk+fAA==
---
entry: 8
seat: soviet
do: shuffle t208
prev: S0GyDbIJCgHqxjbuk+S4ejfbtHby7W+F7uj2PTATAfo=
tokens: OHrjFeW91etW0L/77pbtrw29zgh3NRgv49YER4xMfi2sSoMG716OfumxAXNngS9u3g6tweSDoiiNYjOod6+fJxjN7ZpYxtg0aLrusUoBT+AGNBstP01DPfFNM5dRV7kXKru/MfHhDw4GOSXyK+qVKDmRYvnx8psT57/uTSNUjHh+TB5nk2c9uwXb5XL1mKpH5pPyrg8e32c+s/10xN76N/rFBJsrMRjjG8YdxF/gjXP2wCOBxp9mPTgDUHTGxd4p+vXmSZhzLYih/6AQLKVjHxhYFLeqlOLIAxw6/wiLtCOKkMgxoHR5eIDMVsOCVBolsnpejJ1YMMJh5ggT4ccrNs6f4X764Ll+3kgCZpj2XfP+rl1Ryob2czY/B7k6KhFiDLcHV6ES3Y2csciw2NW6sl93hgiNCAHD3WmvbqM77AZMV5lqU4QEgBzZtpETiI5FWd3F6JqjEevkHGvY+ZIRHHBX3w47BpIRqtAhgjw2jLVTA1O3GfgiQb0rQJYOOasJIPymfM+JWQWOWLSWUsxJ1iQD3snvU0dz+Mci89LW/UIMk2x0WyJi9xz7itiFodXKRLSZiQhE8NlCe4yK7ydmSJoh1T4bh1mhybye20uWXJX68afY6EX+kpu5Pdt0OaMyQHHWT73TlSMO8tzfK1zxRI19t9LZBFGdZQEo/fxZCHZwDIUzDM43bL9ubG3EOdVZTlMe4JEBpYAgrErq+Saie1L9F2fFQCELHWJxkQjMpzH1OTyZQBrc892psen0duo2tCkiKqaDWHzapl0s4VdWN3QC+o9Gob8oSlwYUJXznzL+Z2KpiUFhCWx6I2695a+EjY/FDuZkf1PDMBN+VAf5ajrv3y07A8UY8MfniPNKz2N01lUpCu0NVTGlgZOkbeRDYJqdKrxhXIwtsa+RB4hCLXhhid4uZAKkozCItzKmjFusKLdlctJ/Gkvsed7SLXzELovAPXWWIbly1TqS4JMsMli3w/oAKyE4GyFV95yppmqcg8l+gCSfMJjbb8X0YoQAEK8yKTewzuVOqJGyxoQ85ssjeWk9hUmdbPFEiTOpgjt4ZW5ZbETVhKvticvzKGZPuMWVoRRbYklFcxdsrl3dDbRqg/mIWgZ92Uogun4GfdTMAxhyW5u153Rdm5TQ6ulsXAdnqoinVS6UE0UZwcQj74jnr8U8iEp9FjDl3r8720ea4u9DBOP4XStl5EQNBq/DMJa1AEfgEmlyX8s5LCcKBTTHc6BH4Ck+e0DDs7Ebhvh8qWiPV4RumOidxb1Od15gnC5zpN60P4dhx4GfDd6/FIiPuq2kYl+/de0a/q0v3BY=
sealed: aNq6yHv2dytU9oogTkh3/E/rtap4J5eUBX0MEufCXhgLHyg2N3drjcnT3kCf8hJuEqJ80KeQSJJ9rJPISHd0mzFgz2aDOhH1uI8sfJVrd862xpDogxM/59vMzFXplVm7alHP2HNsJQ==
proofs: AAAHwAdrtSHeGIO3rWyepPrCy1gLGLp+1At481mhtxMnv/zwDvRno9GymwEQO9D3M6hSMniKDnL5MdhAJLayzx2ntesIyTmdDDz+msAivoYK1yOCBgV5DZ9Ht070VwiYxr42VQfZR4nnzMbF7sp4obwFRkxRKakUP4/gIvoE1LxcG9pqCulkSLE9yDti77RMNZZWwNuks3jdBC8JzR02VjxhYlYP/vMY+AylTxNTvVsouBTtQgWK+5x7sSELJ6n4re06zQGGMnAN/USSczeZ9jEv9e4ssl1VPM7eCYuaahvOD8vBB78BFEKbqAO1ZdjuKHs/TCMgzNeKTpDsM7TZ4BOx6AwL7p3+QSllouTrg8LJs/qWIWzLpp2q5NMTU50GLKlcuQFwOX5b1IaK6qeksvSQ7IJ3D8CATQf8HZ42hVI3hB5JAdzH/RSNwPxL2bXXq6yAbpchTiacN5SZVmvNYwiMc0QOXcrSovdWsXcNe9fKERLCIGFFyTIn3sKuXl2QiQs7VAOnA1M/kUJcGXeKBj5n5QMT0TJcds41iHcB6hlMQQhOAKm1pwUSNnJKIjzI4mapd9Nsi9lJ1BweBqzNmYfR11QHbv0teGfdX83wKBngvAomSDAwBGKGmTwqOP0aM9ArRgMaCj1qQZP5AYAfLZCAZNl6o+5zdcCFsz9bocFi/CDNAhAx2SNRMYM7alJAww0DWaFMEuUPzktRG4Sdq4B9x8QJ+57y09cHZQTQzV6BUcB3uHvPWtN+utWAC9felqaN/Alls3Dk4hDnl5dGWhG2xby9F8VFqVHIQQH6BTQHs+nOCh9EhJk/miPNBVkpZlzFcyxhSRsqxc3W6RlY4stAfXMNMxAEc0Kp+C7oShkZBNslPcTBbpRlKJTQNVGylrbrvgywURm/zE/hrDsv/Kcz1gGc42F4o141H3zlKaCUPOKRDNkTFf+E5NtvCsnV5Fp3rTD82d33SgfKH7QmUwMZ9ygMpPB7md4k/Vy/Nrz4y6mPiHleiQVtY2UHC39fEglSpgFFDa5cKLJYUBRjtgTTNKvb4qj9bEjSh8RCL3lWEa2DDE4u/yDG1w+Wn2OmIW/40mTNaQMvvkUhQHyLkJw9VbUNxRavxP4k1wcryX/OdKMarewzgHq8+oaJUzsqlXiJYARYTC4SMIdvRVfKQftdsH9cLH+7QLQb/F48X5S2gXrVBdqQHJaOOjdxCldDNfmwUqIviuQmnUFCOwxUa6uRkFkNoBLhi6AyKFKeACof0Nqu3X2WF2kgchDJyIaIossrYguM7glfrv2XyGNHmP+JCtWip1GOr0VvE6Bhykda/8OpDveBakSufzIsxxndAP8hN78PNdjPPaXo9v1k9LL0ZvEB8KplqE0J5s2Z0iw0P02uzNKoA9IjT0d9ZAIt6fqFUg+ZH0ZPr1r6w277ulCxL+ISoMay+1hjvVU2VyRBUfBKCt1d76lzY5H9QIXkSL4Xh1KEv8aTLv1kNy9EQXrw38EB5ydz0xAQ4fz+9FlqRxdt1WDufecKjSu46z0Ur9xWPwTt7Ir4nBlPsY+lZ1GCprP8B5Int6ijs/hxniZRKqOqBK/pdFruZKBLedoaZ6QtedZH1pOBDL2lNJF9ZsjteQUALZchDi+3sfW/JGuyGf5tYQStYflsG/faGUJEnCiqlQ6J+yfm9kydLCLgYkoELdpufkLoRQXKOfv09pYOznKWBq1go3LdVsiBpGRhy9G8CtUmq4agdf3k6zYHN59Bti8J9sNTFjwqMyeZpqG36+9d9rMOM36Is+MXxTEe2jzpYwDnA+nKYE/DrV2hf89kpIutIl69mKxRnsYOjhv8bOpFDVWfcXV2RgSKVtcl18r14Zz3M6+W8/WkIGP2y/AYrl0Bb3A/Me4l7JyLWxIMnTvMcsxxUBsiYvEFPEYi2OnjzAMb3me12R9vQ0DWjVrOR1DyGbcOEIXaIHQa8ai77F/qDBHPso4+puUkEpK9Y3e0cKmd3qRlgsvLhJEdE93AAU0ENIPWbb/R71N8bIfQKmidnwmmVGNJyCNykd95+EeonwOhUC6YHaRTVHI+yt+j2MOa+aoFPrhNRvO2fBKScIjgBN6qRJjYKYajBF6RKSCcef2wVugxfTcjrNI+u1yZAXQDtlNSRKTCjFeKOIcLQ2fhpHL+fCcXYUjtcwCUPxxNCQ+tDAqkK/5Ys+314yHuQMmspJ2mvcC0blTiQwcYXUXECM6Vf1BYPXGVY35b30Nh5Gzac6AgcNQeJUft2EouGBQIdVY7EUsxva9X6JARPr/GC86PwskEPMssTZkmNpKHxgTETOIB1Qt6t5xuWbLSjYc13803LOO8Tii9NUgPy/HTDiUNw4Wlag2bF4l8D7MvOPrjvJpwaknc9SLHsiZhGnwLPmdsS8BCwkH9jkZ4A2yNl/SeDs3vl6wPgfRuFKWEhwhyOJoNPMItvm6Ki4Bw+oU9i4NXFtr5O+Q4cjhxZ82NDAZWzFx0g6aifM7QOO/t0YfR3+fAoLM3a5omDoVPXzEGWlCi145Pj3YystjO1nb8+aP8xAfRWBOmJieS5p6TSA2rletiDKhz4C8xvSHtSMZ9S48QTnF/25W8NK9A9zQAA0YjVdKsqH7TZb5b+vYp2Cs+ZihRP6OFg0R9MXfb4KA=
sig: +tFyRYF3TnFuIIlIw3zPVjM8Z+8qeSXSPlW3fDvafJOrqUFTt040Qb9rUS5jAs2NaphQVarbkv3v9uccOz1xCw==
---
entry: 9
seat: insurgent
do: deal
prev: u8PTztePorqRbYiltkCPcyP+fENqYCQPEWZcoMgnhLQ=
cut: MPLih8myXc7A1N9PZebl77MXnuEJIvKVy3DPMdn3zoY=
sig: loZqXkraRntFnEB3iMRwqngRZtwu/DtcGnOhOOOfIQLXZ+sFjS5M+XwSlVAccT0WNo2Xvy/FfHfL1F0KMQMECQ==
---
entry: 10
seat: insurgent
do: mulligan t190=shia
prev: NH5tu7bWxeGEiNJUpoWCuDDRrhjXTVLbP5/zScJ18rA=
proofs: AAAAIGGAhporeYx0u1I8lVXhalI4G7ZvqwF5cdMzaAQFFxkL
sig: iqYxQUgAJjyZKNZsbqsfM3HZq7sEYUp3sWKi1jC8eaRtI9DFeRBQJq8kDDAMlV2+rG0To74/DA22SjdVrwStCg==
---
entry: 11
seat: soviet
do: deal
prev: p1lsfFeq3tYqOQ/KanCcWwRDCCUm5aEChz6tw2OmNCc=
cut: 1sh3VjGORxDn3v70qAgVMnbkALWtUmZS5DlVlG1mQ94=
sig: UujvyIr01hPvKnGz5xhR56G8Nh+N/Loe7RAl0R4tWixGKKDMHKcknw0shcTMNz1NS257VGK+PcEo8Bx5muZtCg==
---
entry: 12
seat: soviet
do: mulligan
prev: v18ajnIE4CXrS3AB9VKTiq3W+SV1/aLPioFNajze3Fs=
sig: ocETA4YbTFElHN9OiyEVWKLMlxbFK3J8zpAylrsRkBn6dszqSvRAryR6X+VUBd8MG8Peim75puI2jWTKd5vzDQ==
---
entry: 13
seat: soviet
do: restricted discard t242=armor
prev: DIjmlIxTrmb5UA5cgKnV/IFXpna3Mi+mE90iQdPe4xk=
proofs: AAAAIMF5jpnyl63ohCJetvu1uE4b/KLNfk+b8pEx+a26kqMD
sig: muCjf1Ir+X6JNUWByxzz6n0v86iNA0GnS8XBWZEXdHhCMny2C3/IZWQnQby0pdr5qxppx3AD8eVkLmuMYUaiAQ==
---
entry: 14
seat: soviet
do: move t220 t227 along dushanbe kunduz salang kabul
prev: y8dm5DqtdIoL4m8nP+UMBPmqG1vx5R59RJyPsaUkjzI=
sig: WfzNyHJLIk7EUaMkoBJgwM9rJ/jF7UxEthSlKCARY60/H5NW42eh9XOP7sV7V22iyQ3Yq3/NA0LJc+mNoSqbCw==
---
entry: 15
seat: soviet
do: move t219 t226 along termez mazar salang kabul ghazni
prev: ep6LZuiB1+hHAGNpmiGNw0PBsZrNDtgApr5skXSZYYk=
sig: 7D4BY1GlIOqmbhNnQANXFD5NrI4JqyNds3IJNVkL/GyirJsZGHV0zyWV4ywjn96hu1/ZGY/i55YpuotLlXAnBQ==
---
entry: 16
seat: soviet
do: move t222 t228 along turkestan dushanbe kunduz
prev: hH5h7WrlGE3H9pa5Pn0TMkiyR8gRxlZYzjHPcTnRKPI=
sig: 01nQ9vzGpDFNoAiggqoyneoiYp9fXr5X5Oyol6pOHRXIOm96awv1f2zDxT39BZXeJJUuG/eoiIcYSzcwlTsDCA==
---
entry: 17
seat: soviet
do: move t223 along termez mazar
prev: YEskHcj51hdsx6ZBotE2i1GEq9H8A2+j8YCOHFXkxdE=
sig: 722pov2sXuvFw1gpyx5dsL8P8jzgRoBkGzKl6CTGPiNR48LLixt35qVlk1xtO8wRYI/si59hAOYEbHwnuN+mBA==
---
entry: 18
seat: soviet
do: move t230 along turkestan kushka herat shindand farah
prev: xu9lZmXzIEopsxumKF6plqUYCxyx0BTsfly7OhshrCc=
sig: T5b1lmpABb80pZejzgEQTNhFAlnf8M5rFyAxl7Id/R2vN4Wv3EQX+bTddaQcK5kmXSA0ognlqsydtr+QNqtoDw==
---
entry: 19
seat: soviet
do: move t225 along dushanbe turkestan kushka herat shindand
prev: yoDlJAMi1ESL1FFdydbBXNKznsWKGnnt6WuQ+bCij3c=
sig: DGX+LCy4DWyZ6Zb/9ON2J/M8ylJw+pplAXT84jyB+IAx/MFLoil8iW3dB91uEJNJdDTefNmhzlhBBwV4Gl1bCA==
---
entry: 20
seat: soviet
do: end
prev: jXp51S0Hk9lP0EDLSITrMQwN+41PxS/Y12Hx51bMSN0=
tokens: cl59XWcAebhii8oo3PNRUCFg6T6PaICpbxD788M5tWiWhMI4jBSkxyP7JMYL9epCFwQn1wCeTeOc/7P4bzzZNLyw9Nt6eN56ZIUghie9Qzl3hoCWigDWI/IL1MPvpWQ0
sealed: WIHv2dwv9sdSEx6wJbN7tU6Fgpun0ZnxOOkh1akQZmhXvic2mu2EQIokAyxNkQJFZSYGGYQaW1+E4KVfasGq/SeJoPL4B1bI9RX7
proofs: AAAAwAA3XRgxDOKBoMpzbK5F68lkdVgQcAdosKBtP+KYG+8lD1pMbmnl2k1aGko2a/2+5sVv+HhNlQCQUjIaRKEb7tAL3CeI/2guSgUwPCC33nBopoMgBINwFZV0cGetC91+xQg68wjXIkfbdTlljWtQkn2uj1mlj3epwar7uGP0NzXxDcG9gj99rF9l2FzTR1NLMZGM6ezp9HIUQsBs/Ye81vMAu60GccgpDD+TWoqHImFc5Wvi8W6nmosmOS7krCYycw==
sig: /FxsLPzXwdXOMcASH4ghNNDnKnyTgyhL0pVaTkFW8jULdvYdIdQ28Z/KyGzOT+xlRS3HmM7/6IEhJDH5Kvb3Bg==
---
entry: 21
seat: insurgent
do: deal
prev: ws5rQBV1MuFPXuwRBBrDpx+DE6WKM5DYG1gXmzZQkb8=
cut: v5AFuJp2oAu+hLaRnlv/iIli8wl8xHrsn7GLsIOcxuI=
tokens: KGuGxA23Td76ob2a2siTLKPWVYBIvL2UZngjk2b1iwN6hgDkELt/u01Yim0x77pBQLvKkHE5UoMFZdb0nXq0Wgqj02ZdxN8lHGXd3q9KOUZzccx9KYblpft/3s9NCzlJjGvo1bK7DNxyn2COkmsyhzyE1JxvUqvdNhLvmBPubWRGRLnI6aQhCpgcd9rNMpAdInK44DoaeWAyahDkoYWpF2TMhvzsAnWHDBn7OlOTpy1rJkKJhAlHFaae8Y4V7AFw
sealed: TsDung/ixDSGwEBt6PVZK8vowzIjm/f9baVRGOtVcuBnZGMsH7Fv0y/tjd+SPNZ6tirOMxUxu2e9KboBJ+heQFiA+2a3mln0ozg8fbRx
proofs: AAABgASNHN+ZbccOIRbL+LIkcXo0z1UIFNpfeabh1M0GYfvZDyTj4JtBnvoRIFAPbJP0tziBYgutSfir/sicOc0kLfAMB70Ty4nmzP/Eh+B+qCkK0a6APFa0HM3LS6eZmW+KvgQidOx0GGOVCURv62sbWcRe6kpBJmOyPXF7soB+MvP0DngAk+PervLbJQpP0W2IXrHX+QAtzoi140O8vBVXYtMNuZkxthczT5jDf6NWKeLDlKlDEXFPJdyuN0k66zU0ngk4vg/gJjADm6CMu1tyvS+yMYYjCRCeqyM/i38/9OBtDyukYSOjLKULZoJTDLe4n/+sVnY10m1okWg+aqI7vlcCXX4fsC+/naLFJw513dFu79O18w7njdkFoBRpsujjvQZL7S5D953e6BaTXTXOfY+p6xezEXCmgGSKI6LNTabKBvw+k34lvwLhSkTMjbchcDeMQ5Aw9f9PV5kWVUjPKXwAH0k83cpNYbPB3OJRp4O6gu1RKeAk9WxKdW5UANysZQ==
sig: ShS19LXO7CnPURzj8Bq7y1jFLIegnqdJwYMeMX3de2p+nH7j+X5B/8UOR9XNsldfJ/TGfvOpT7PZtvy4EWDZCQ==
---
entry: 22
seat: insurgent
do: resupply discard t265=shia t266=defectors t268=defectors
prev: yVpdGevKDJSOxaGV9ITGClg7T7sv1tZFyqY0RlGc9Ek=
tokens: qAGvzqUOITdBEAcoLvuWAd2YHu7n/PCQY5eoDHaN5QzUXSRoBwKdSF+xP489ZC2NxHo4+Gc7H45Bj7p0CdEgeAS5OWjuC1PD8l++AnPHLD2pOjPzOpcD3ICPbCISBYAL7u8TJ9cpmjMP3XhlJb9LJnclmXcyuq9IznLIl1U2O3eGx18lIJ7hlr5cGZOB9TrunD36PUhlb7EF1z0+d/fvN4jyTIJb64lCD7WavM8m5tT4ucbLyjtpLAxYN5SAkPRMEkHmoYD6Hbj16Drlf/oDWkzpiqxU0gaZlr20L8mn0kX40aHh5gLdH7wt2h/FDlgOk+eJP53A/c6olSoar5oOcPgGmnmfXBMsB9YUgeRasJMXoDmJW+xBnZ8p6rR1tiQuVLXiCaCFKO4mx1/xZEuPb+KWAxeL6eBg9CXmfIogjC4iJQbbuucJ8q7YnVJAZ4sO22Qc7L/XtN1MsDQZaqzTCXAk6+9Xpq4iESF40IPyOsJyrRUtzWqIgAncmWxzERofeqVEBrKYhew7s89IwwIWsDdfJbw6lq+mG2VVqwv7nA1cvIy9yywZKBY+oN/kEkmR5MyBXt9oh9LeMeY0cQlNSzzMmgbM/rZxpy/PTPLH4RILh0/rkOqXwIEsHABHPd54
sealed: M25mSHEFj2fY32iHFr7gJGNdT6WFsleqOpqIHUVxUE3+XiBWwMJ5GTw2BIJfEeqRLMvHRMMop4k2XKr/hkfIT1hC1VsBeDy8IYo+oK8P7Q+yBCUjQVMX
proofs: AAAAIEdx+eaZ+9wt7bW58xan3Si5GHS4ZYy45JiEYITd7soJAAAAILyCfi1eV710nmEci4Bp3lJhgDODrWnZZqeS8G07vyACAAAAIJfA5XAd0RRDfXlA2YkbgsyerrrnetlQcauoQrXrtUcHAAADwAXQkMdt/qrSl9d+hgN31x0cPkcaPsa95UJIGZUMqNt2DEurZguSyN9jNgZGMDjcfvJHatgYursqmZ0Mbfq+Wp8KxuivvDh/zPBlKnLhuQMsmVeMd9r1zp+Yq4cm4goUAgFFeeDtvPwFz9RrlR7qvg/FW0mbrkA0A3bxS18PeUKHDwmPvnqdZTnhhM76sn8M2aSv2T+sUPZ0TK6EAkIkfBQJ4v2P4TVC1tuRs6tUZ0AHE2bNreVp5/2HtRc4B4wzvgTliWYV+pZt38he/u0sauvj3Fc7YLvW04r9jBcne3f2Avd60flvh95gNeuCZ0vvrE/ae5O4cnjcpS+JSODoKfUATAWxqE2RLY0h8nMl6mXhZemiDaw9gX4Iu1JRl0mK4QeC4Ju6iSZndVUX+tz1FVGCBaQGewuDzbvn1AX7dVFRBBoXFq0OAPSNHeyiG0UzmO8lJadtP12P1/vSIi5mtywNY1M8gWzaHEA8sHRnkT7aCxOqFQ/0Dkb3tQpbwtx22gDmjuvC2KTL0gie4YXXa478APvAgLnLgSuKunEARerfD6F02nZn9GqrbB5f3/MCWsruDO0ssTzMritsc62TEyEEpJoXE8LvtiXBQixSgmCQ27GcaQ9WH5w+UeKpqQAIsQXMcY+ZnUgPiZsT0rTo64QqxCw9IlUdpiJ2Do/LOyX3D42ZdX9Ifz/XuA22Kjs2E756HH3CcCysX4RddDx44V4Jmk9AHiFHEXsneJ9nVNBKd7nrQUEeDM/+KRyxNb7uJQ8Nr9/AQs9FusbS/0tRbz9lgsvDcOq31ai2EP9dgzE+BofoAa0GHQmk6nHWm6r57hkWNERWoCEfiZMAOtVGrVIMqjjTr6hrud4M/XkDgAnX9wsjO56eboGaYratf5HCMg928C15kc0ME6xbWGFXLBBTxUH6VmAcHFc56esTPH5gAB3x3LfvBzI9lBUebvRJPtSbaGOzsPHv+i1uf1PSP9UL+xuZNjxTY4yk5MDKLx1ypowKsZ0uw9BRCxg+E/GHjw4DvnhuPfq/6iLt4T4205glMjj5ZVvDV7t/Igvw54y/CGxJ0cgtHaZ2AtaHjfpQjfpLaq8yJsBlxswTeE2EUqoE4dGmXt2wWTeVY6Xdc7KeIunVz/Tue3luJP9MV5lvAQb3h11SE1NVb2uR4FyiJl9sIJZkTyG4aB/QreIQNyfiBKPINLtxOlMfH/2T2BHAUdnU+H5NJoZ+1CNK7Rg/fgoKJXCgW+xVZvh6paQA674z4rbdO60gJRo45W3nRYMYOg==
sig: KFx4JVBIV0mONkVU6Z5iZ0KkqFsy8YizfUX7jp5XLdcvc7VP+VIPinKSZ0Yfyn6RcDXTw4PhYuByhWuk6fs5Bw==
---
entry: 23
seat: insurgent
do: buy t271 in gardez
prev: hQJWGhZWbKzoRFmvqyQR+RUvxzqMOxOVB0FhiV+FdQQ=
sig: N9mVonsn5k21tckW7+zBVbVOeik/hgX7w8jarN5PVH29SupPIejgrKBg28NL2eHf9Ru6M7ogV84+BbKlTUSXDQ==
---
entry: 24
seat: insurgent
do: buy t279 in bamyan
prev: p+4Quk1Uf8RysmrEm7A3g5L8ZcvBbHev+jJ3bWfKZmY=
sig: jSn+bs0cZxXDu6Mth9AL1b61ekiDxsWVA80UTKYgTQXs8bEjxGUeKt+CcUMgacM38o85TJI4z70xzZRC8crcAw==
---
entry: 25
seat: insurgent
do: buy t274 in fayzabad
prev: YxNl5rJf1AI4E78OS707nll01CaJ3BQ/Or+Y6RywEe8=
sig: n+kLmuWA4zUy1rFAMdp2kfwUNOrAwTxLKXvT1nrTkF69/ANnvlXfYadx3eXRIP2GWECbLUHAYG22zJmq4CGhAA==
---
entry: 26
seat: insurgent
do: buy t277 in tarinkot
prev: gwHJiSRokem0yiM6sT/DrbiDaAUBZ7g8UCr4jLhkUX8=
sig: v35xuiUdtiaRAGstO3/zvBo/d7rd9tewsSbEga10ylV29VbVQJE8nAqH7C51PV7hu0SnbnMT0n3d0XFZkTvkCg==
---
entry: 27
seat: insurgent
do: buy t272 in maymana
prev: M3yXChEWuFIGPNqRf7mwuA02may1IKcjgschKhJOXV4=
sig: eHaMzYDnjopdhVannnlRWIFhEdBNK17x+aDM9YQf7bIWaDqdlthW2f7q1B3l+VZDwJJ3c84K7xdcIhfSDOlnBQ==
---
entry: 28
seat: insurgent
do: buy t285 in jalalabad
prev: ZzCLG+WuziwE4f3r1ZU95hgRF/ec+MFHwJlwVaoyWw8=
sig: l9kHrk5HUv5+fHWmG6x0tZqP8aypPIY1CCFF2bZurEXTjIxJXbOoqCVgXNxb2P745E7AYQRvmX4lFJyKwRCHCw==
---
entry: 29
seat: insurgent
do: end
prev: TiWjxEpSxZjIyKF1rm0bJE1MPx/KeV9dI/Btn8YO9CE=
tokens: eigSeGltAQ8H1uT9yU1/iye40BNCzOLJsabGhxSXuzRwxGkAuOoO30wRMg+oPZ6KliIYgzFi8YQl6nycYvumBaCtKF276jUXQZI8dIwvWgpaddpvGz76XHnxo/ZuktAyiA3Yzbpnw9xvYrQo26TYZ0fvDNEM9GgRbKaALAgbnkk=
sealed: 7Jhd67Zjb4Dy/jvHF2LTW41Kf3O54212oJeiZaiVLDdXvV/OdsqojVAPlg/LSQe1NZSWkAS2pQ9VQUrr+6XL73KgRsEjiIqrRlZU5g==
proofs: AAADQAqrMt5L6FQE3SjCbme+JPGipjHIvx2WKjHBzlDBGkWiDyqWsmSCuS7TTrgvYcUIy0rQGHSxssCI7RISHYZOCPwK5L2o63RQtKvMW1FwkndjP7k4yeBgWoFwjmRC8Ai2cgyw/AHzzo4xKyXSPAjf3Zt8Uuw2S2MdzuXhHLVf18yZBy+2oxbfNm3Xmpjt160JX/jI6JVoMAaklrgNrqwrE7IIwTDdSZHbsXGX72MDyqgwyb3VNdxOkFsphhgSGB3YSQqm9yapJfkLa7Kqdw31wFcW5mE6Ngyz5/RRzUxgwtZcCmWCUpbl5JWg7fRHbG00F8CTLfN4dyv8fzhysKntM3gJ+eDxEn/CrxGGakYEgKDX3CAAwRfJGFet8ByKIcgJ1QdtwZMrLWvKlD5Tfq3IOh88U9d/Bvmdj3ePC5ZSgG/nBZdsdbY3TsmjNKk/b1MktNPviuf2APNtvY7fR17gDQQFYYyX4xJT7+ZcJxb4DKhnyMWS/UmauoBkvfqoLAwgGwUNhsPox/rUOzJfAPQRqgYZyRKX3P/Lb+VxFWluQjzUBFjeDM27/43kyW1yUSYl94op0oE/PSyiE9/eXqxX6IoG9kkR6wIt+p5iU2o99y0D2jpiLCW/TVY0y98unhZ6egOWNaMlntuJYYyUTiezTMFu7t8DQ70htMDFeUxn6anuC4VC8dNEzN/rlWdX4aKCqQ8dxqUnwb9B4ryspHycUJALIDl1kiWqQhmDPW5fmpZ+9iZsbt/vrvbtqjJSu8WiUgOto8x6B3Np8u0C+06htJ8QM7wmJhgozc0ijEhz21XKBvWkxGMXl5848O50pdf8ot8/IvF94RkEh2sQYR8c17sF2t9hdmLzwQqUxPb401VJc03XnxBOQqP4u925K9HWCQePKLO83o7HLuTSC8tm0jqN3IZ3KmIJOL1NgOBF+b2cARMw64Tzkc9KcqTUxMTBzD+6Dsc6Uc3rp2anvqWTtDYFwNCDcBWe5Vve2dLxsqA9wsvNVNRb71uUZnvOIhoR/wDsB0FOVyGfhwUWlyljTOC5Gw+U2dWS37LRnRv0r+NRC8+8o2jJ+LCh4IT3xPiYlRDixRVWXSm6XY/MEbnC2EMAAACAC4RUY7tNqwYN5HOuEf3y4j1AY83tbo08OuMEijLu8yMN7VfxVXCyvhcaWJ9oSDDo5+kK14UOJkiKhNoxwYoPnAxaQS7TWBlq77mqZooKgfc5Kjf1E0Xwzx9exyAaVnPRBYDw3z7Yx0KwtrwmEfCX4PzQshP7f3YQhaf1z2TA4KwAAACAAiFQMvjlCuyz1KSA1FgZnOB3HkWUag5stBzIBZf9OHcJ62Up42KaNzbXRfKOBFf7Mq7KbEBR9uFQFr4aMXJi6AHJNxT59UH6vnyM/EZ4giCPkuqAnnWaTGuHOrRlGamgDNjU/hgGa8PpjmTEyiqc5fpUJfnhjdUYafQdaS7CUes=
sig: p/mJUp/Ukk9FvKzrGs87eJclX8Sx2r/OGgg9GG75CjXPVdzVFuVSpsNKC/212ovO1HGJdmx8EkWF0wng7VQJDQ==
---
entry: 30
seat: soviet
do: deal
prev: YxMTeUVgJnF3JguDuclxv2hBGmMLAPEWsD4FdZY0LT0=
cut: guuMyhn3eSQeEGQfKhAG2+5sphLuCaiXKVkE2I/ifO8=
sig: y1oqbSjBmiq0YdvopYI1H0jxItdTpHLCD6umeJTIM5runmVyqigL5qjfCpgiXJw+4j2TsSN/vj9WWkL3NmRrCA==
---
entry: 31
seat: soviet
do: resupply discard t238=armor t243=infantry t249=draf
prev: NN7/6twBlfQ0JyQT8wvOiy+f1eP4IaigWWBwgRsNZ4g=
tokens: uDMk/LeXhIc1+hCCU1c3/ogiWFjBhmEFAhhiQgEAXlcOLbnX+AQbNj9Hko6X+T6swocsI5xonLT1MPyEPkLcWyjcAljyfeNt9o/v3FfzZ1HYF+XZ58Ym/2KPzGHGRjpgpEGi8fAGeXbsKlaBGllsMUht/OIWl3eD67VWhro450A4BDT8Tu5+Db8+6J8s1mOPRX7z1jxqO2YP36cA9Zb+ChRl7TIpvT5JBn9ya8iZ+m6OeuuLs1aPFeXgWYOgALt5cp6bbvN5xjOXQA+LxiXNjuz+fXe8+GZWyh764YnYLW5USzi4XMd3x1Nh5s4IO+xEDVkgz4QjYhSqDuiLnXYIQEq5yONd/0amoLoAvVh46oUMT+YRDDjCQRSo9fm56V1gtP9tsxAFV9JGVx8+4ICo28NVUNYGc/Jm5ZTL9c4zURs=
sealed: Dc6KlPhh08l2BfCSYlpkOZ15/oFwDnr5ikO9wRlZ8qyb6sZVZAIjsXJR9IW9H+Xi23qduW7MhzUr584eBrc1r0Rh3PdGpJnD6LDlvqI7vrNXhg==
proofs: AAAAIMsWB2Z3cc0wWtvHVm5J2WP3vW/eyLVf43ekMx5SYJ8DAAAAID1rhdh0aC6y4eBmkpy4DNUREH89cAO2YX4Gg7ERv2IHAAAAIO9RzuPDI8AKDT8FGjkxJ6GPbQT2J8cCEadRS4CsyXsDAAACgAT9WF3n5vxKTmQFxHAc2i9QCi9wcPK0X9MOBnaoOruECryGx1pCNWJK7Y416ub14atFwwYoj3d5FxuX2dY0KtAPEho+hEATDvvPgPRLU1O9y38TnZlj/dVlq2U1gH1zCgz9Q6llhj1EE5lIdMIa/vAYcgaXYuK22htSdQtqziJ0AOYSVMZRDe9mntHRDzSSIRnGsUHqAYX/Czl7qGiFh8kGGhx2y9QodFMYNE8rFOZKroCgVK9HMXyUMLUF2hudCA0+kbN2u+Qk6fJxWKUrmZ+fg5Tr39hUy3sx9QkZ/1OpDX5Sco5kG5zvhlVbwMZFSXd0GdJRgeT0USvFcTYbY7MEkoLSF31/scVHoKjwrUu6GZedmKjhFtHW0CMEh3iLrgXOYIY3oNeUcnYt+vwCkm5+vQvXvdTdXq5VMm3aXSHmBjBfRXpCfEKV5wxa6X4Wt42T6tWHzAHBTO2QV1kfv9MG+wmjxTNjrl215VMTc2dLUrWkhaAIXPy1z7czJMywugsEPVP0rvzFohbXL8bI67ww9xusj3pXr1/XA90HbJW9B4caFfxt2L4I9ghcTQPavHDyzC4FTgJ8dySWLq7XbPsONsHNYE484pg9PaKy6SbKVPJDPdelukA54Q8uE0O3pQfD/TGJW/vYQscfV/JXuQFz6EYC1IQeJO3SG2szzUCHCNk2k4VltLt2yiTJs3C2+PDYPRxEjHm+pvhq6Gr4R6sGCub21y/RXtzTVkVYQIePNXGA0NJCIgpBws3QcuOKkAxiW5sUbymWcRK8mdPWYhujlFWQnQ+CD4V08R/loGKVAg017Fc8xGHMyqAwT0ER3ckOvo6+1BmQqCZjbuphGf4=
sig: 6+/WyeR/gLuwIApQwu8OP2L6+otDsU63BB22sI63U8m1WZLhNx2/pB/Y+z8Eesw5uCV1g+rXnAhxbZ/+wp7NCQ==
---
entry: 32
seat: soviet
do: buy t297 in kandahar
prev: jxb/ZrYlwC1mdGOJYgGlhf68K16w6WfKjCBNOzS1/K8=
sig: uZ7vRJ2e9ZG0sXY8dCxDoIp0LkazDpJMFSGI3kQZhqBVvysERJkzTBWT27yTcrBEKGzqX+/4VY+Q/j7oyoegCw==
---
entry: 33
seat: soviet
do: buy t296 in herat
prev: Av9idbxU5uANlBHZ7gXiU64TjfOmpqMQfkZ/2GaZUoA=
sig: ymFBJqPJ/JGSorNXa6+RqF27BuAoUaEsWbR2RRbhaN8jM/+r4eQ7rk2F3rJaKnd+mjt3c3sSjNoKLj9KmVaZCQ==
---
entry: 34
seat: soviet
do: end
prev: dR05FMR31IhRX/Nu/VVvp6aUooZDD+gYbt9lLlvC4I0=
tokens: Aksu0m6qxHlEAQLoLqm3moHJKKwynnvIjicpZ2rjyx5OXEurosFtOQ86plpB9EOH5FoN1a+XxUCWTMP83aLGdmCwE0oOXrBlExRTQBLNO1Moi85LZC4Gd0a03qxuHvorhERpYES10pSFt1Pe8cO8Ktc3W9ef21XzQQcP5MeotQM=
sealed: qoP1NTSJVTisTZ7P2yWu1NYYQ4Sp0teUepS7s0K9W3mSyGLgmG1xvftBzJS9CsnmAQhIuWXSNpu9Qa7rMXHHgI775RkIfQ5vQxbysg==
proofs: AAAAgAdc7H6p7+QzvYW4hI/BuemyEoSMC+s5UohYC37KbIv7BqKwMS4fvx5Q23CY+PGXzmkHn1pCsImDg5+j+n6Qt9sIxXHuOtBlIcHpFd7irKL4P2HOJnPz+uvj2BlPHUoCogDORicqmCTmCwsbCpP8/t2yN12NFMQ4zay5AW5sSp1KAAAAgAYlirZdKOs4Qab7mdEzQHbSl1Jb81wRY3cMjZMZn+TUDP4PZSzR3VI3GZI6FrzB3M3Jw/yBQnVrlsdth4JsQocNEXHHcYKV9AcXj/z+2taojt+mUGf0gs7KO56JOoAQaQzVLdcPc1P1jVWYYqSLQt17f+KtswmtyWsuKsWzdx0z
sig: lylmxjkpQHVul6RQGOpaH6i6HOtQ4sSZb5x3zGOsVev8QSdt5DHikWm4ci1N1q/akvOFCYzJkkKzF3YkFPtyBA==
---
entry: 35
seat: insurgent
do: deal
prev: 0QWawlcBOQSiBsRVsNhShLZSWeeW0JUwh/xVH34vmB4=
cut: Hn8aEgeQSAs0kVthwPbtIfcOMdWgQz1LbLhC/ICJ5sA=
tokens: WLQtabonU+2lK98qymWJyc+ADVw7HtM4bmQjVGqWy2ks4LkvmI32SqNVJ2TsA9DsVN6yn8UTHsv+APZGUCnVaMC7oqTMWxlgyPfwLjWM9PyqQ5TrLY1995E6+lT1jxZMunh/IYy+sPV5je9Z6FUzM6EZBiOYLybqkfY+UtTd0iUU06eraqasEAO2Zoyyc+63b6hiL0r7sgR1Nh6a2rBuWvB5Pl0i8esFgiJ+wJwyuDPcuzkDnf2LkSdna6yHYAlN2EKXNSIE7q9PlFdos2QkxjdEDREnJ7RAsq1mmGydYmJ6K/xVyi2Wz5NFKOZeGJE8Awkz2vLj3EPMm7kGNMSTdA==
sealed: Z8hR2k8dzSaZFulu2iO7sh7h5q1P5f7Ji37z4jTmHLnZtlCXQd1UN4MvDcoR2CPEe5vgDzWNUmq7CFp7g6UKtiDcMwtH6a3ti21nOJVsAFI=
proofs: AAACAAgj5lyQHjY0BkaMSh5tx6Re60TP1GwFTf7jbuBF0MoGCe7NCnZLpmsVz4tIES5gpKA7jVa6jk2byabAuog6UagENlhDJgZwUr8j8rvClmjedxq9FMt/uC6YDn4F1k8oSQp0fJDeBX0MSLAqCu7Ui70vW7KCpj/NE8k57ENotxxEAv8lL/W8qdlAi3c6c65TtiyKCgnLyU5UFBdPk5zEkK0NpopA2NChYE4fRlgPrOtQ0HGf3ceibht7pqFXdHRtgg/tiKMVLOBeuYC+rVCNP9bHtAUgWF+Kl/y1biX6uce2Bf5wsNpgcyqcxLAWyLLaaZjs5YUHPa0co18GNAFykaEFYImX6gO6K//snpvtuToECiIELy0/8aRAIKP34IdAZQp+cS+E8Toq+wpZfNhOMhrUwdbRiHWMKi5kfXugznfoD4hejgDuvUaEhm9BwFakTW+fMDzh8GFdpnaJ5663Y6gO2npww1ksgEqlhw21si+c1XGx2GhupLoFl+YDNQlIjQWJwiUEAflCSsPoGAQGlpn8PGdC/UVGp8FbzuZsK2N8AVJWw4LCXowRhrviiFcNqsgSXtOfal12xpt4kaoKChMMRNG1wv4W7NJbj4xpJiEz1sLtJNVE9GMvPYWJwA9SUQl5wPQteNZ84eAPyO2ZmxzR44rfAygSoGJIDmalR8i4
sig: 9wMvrwFKsiRGji4B96cq/BqObFUCV8hhGrPFtkI833EWxGpX8iUAGlBG/a+afwQOp2UnwubGBvVfsp3+ViG5Aw==
---
entry: 36
seat: insurgent
do: discard t308=sunni
prev: o6VOxIaQWc0gWRIZqp3o5Mbq10HXtqzvWkNg4gE/5EI=
proofs: AAAAILO1F1KlUC87CL291c69TskpYFuAk81MVIvczVKNyGYI
sig: XiCT8/Pr0Q9qDqHbov9s2p9vxyjFS6lUco6+dWclpldNIfI7DbCLloRwVFjRi19uXv5kOse/9X2r6ADZNQ6aBg==
---
entry: 37
seat: insurgent
do: play t305=cia-intervention
prev: /DmDP15EeX0IYlx6osnXAAzSwnMD2CKhR6A6RDt1B8E=
proofs: AAAAICjJL9QV5OyM+KwaV9k08MWyE/2MG5wEGdV51raS+zIP
sig: Z4NJaZtBwxCPnDz+PAjKtovk/HeTe1z6MWa6Yc3LOcNSbjFKFmcjb1Gjkqv8lcKDnenSsP4A+IDy6wGVw/8pDg==
---
entry: 38
seat: soviet
do: deal
prev: J0BNBfpGacXg0ytNkGPNcXHYMCSEyzTh5bvgkblWTns=
cut: QVAzj1ff9ngtsNusHrwT/YH7uJF/tmkmAvLo48cY19Q=
tokens: nJ40fkfZ0HTBdngNIX2Yub0+2TZRwwmV/iFIMAKhk2e2SLuxOHAQ3NEh7NXTxef/2MrSveUTy66Pl/eq+0IJF6a6v6UZjnbU6rdPwtNNpKpVzjkqvdkSSCUxs1z5rKJ6YL5NX5C9nvyW6+NLSbwH7JMjSwHmjJ70baoUbUFm928uj6d7MB7D8b6E6HTUftpAs8vj8gIEshikJRHIrqq4fR7671XWshtODBO40QeY3YddG0WHPjG02dN/9MJPH1N8fgp+ovmGsdAUMmLHMKA87bB/IbESumNLZ97DgjaGngw=
sealed: +JjoPh5Wllljj7UWIK90E+Csb7C6/y5OTO2vxpQeQfz9m14K2mPBcW/bh25gfL5M5ulSY+m+DsFm+j5CrenXwZVLbHxvsU8w+vOM5RhHIA==
proofs: AAABwAHfzYxxky0p434Ni0p5n6BYak7Mc5ThbXOAZo1ZI+o+D5bwYTd5PXJgdLdW1mrGifo6CbetNYLPKvAuGfgk19AMCf6a4YdD+Zm8N92ivLFXU68OLc7Tb3t+w30XnRLgxAgiDC96+7AnQEJa3tSi6lFfK00rucHOY41n6L/ytp9jDQb5oOFrVOvTGWrF2RZWSR1sUi8+iA16Nsp68DCHCKgPOunJzu1U7ObhkiP7sh2wGh1C8pxj/uU812ozUKfdVgoO9Mw8yGuSG3LQ5Lr7BV9KUjMvIQdOzu/+5hPZHlfLD35oqV+AM+OvPziWNRnc9/XN1ecEfS/EERGMZLv/jVUJRgyNJJJyAy6iLdlEbADmBep3BB7PL/vs4AW4DYT1AQjEi7VjL/vNwBDMLdtnmPbldH1WCqdAzUNfjpTISH+JCJFrrTfxjsKpZPQ2ahVDNaGN2fhvHqGvq+6sjz/XwI4KS7XlbIBl4IZXmUiKqV5fb23VEw6bVDU7p/BOhiYcpA9zO3dH0FHIw0lKfqCNfrNmou+3cXTJpCFb5Yata9TpCo2fiLC41WX1onVcAhAshCmVv/XPFZY4wI+Wo7jrgd0=
sig: ZEktbsvR1wPxJDgoWZ1VKtngbdxnTR7s7Sm/ccoJX6C2uk25D/5uXJ9SSu7GSF+R02ZZ8eNKxLMexf/V912ZBA==
---
entry: 39
seat: soviet
do: discard t312=draf t318=draf
prev: 9Frvn+R1SSy3M/Dg2Ly6WzUcBIcfDVbUVi6vQdvRO9Q=
proofs: AAAAIDx0BlJgJs2BPqlWdBCNN0pqF4jJYpxn081ECc7uH1MLAAAAIEc5l8EyNXkIEypeHmhFa53yux2dP2qevy/d/GbHhQkL
sig: NKCBtL5yiJo63+lzh7Mx4xlB5QMzONMGaEotPRoPurbJjnv+a9/RE88WLVgK06mzhV3bT2Gmx9ZNu/tOnJNqAg==
---
entry: 40
seat: soviet
do: urgent
prev: D/iuD1FVjXaf7i3FyweDJhMDhLo7QDSs9/vpMuxQ+to=
sig: +iKeuhxiNMWBMGsmzxjJdUoPM9ea1qlFF57imK0TVXZKS3+Gmle24+CSAnF0XQmQCg0bQvCS94AMWkbtcSVADA==
---
entry: 41
seat: soviet
do: move t228 along kunduz salang kabul
prev: hqmSumUDePt8IPnLJ7xKTV7g2cNoQ1L3Mxjt0g1+RnM=
sig: cG748JbTB9R3fgR45CX38SxgJKoFkiF6m4Q2qjFaDgnfQZQu47KhhnyJ2o7D1r27+mEfrQV8iEKhWC94qv1TAQ==
---
entry: 42
seat: soviet
do: end
prev: bLKI2RVZcQmQ/UBuBmeJNQrr2u01J7Knl/zMIoeWpsk=
tokens: ZhwvXZ3OHVwzdCQxjx9RU3ADlh4xn/fXmJOmw+3cNBReln5FHjx/U2oA+uLGVxAmOkUCtlaK/LWPuaVGq8P6caa4BFfzaEBf3uJfhGIJZWjg+1N0QJAnR8tOtVd6gr4+pK5qW4YmQSCzQrpztrqQFAGuuP6GWYLs8z3GKm30vw4=
sealed: RYLOd2dXfl4WP3/KPtRBnEqrk7SLiTLqR3zkEF1MrutSrCQMuVqnKAtasMaO/1RutNEQxgqgA8/tRC5l/48+g1O2Yu7xXBbA0xnjUA==
proofs: AAABAAbGsB6+ivRrntdB9J/ibvUwkUS6zi+4AXPlgeclL2+UDEfJ8V+kZBlmyTxVB0OK5DhYuGvYqOSrCWbow54sJT0CGh3E4uHQKs9zdBjaRvygDoXXqfSJdvjGZJXZLIv+TAtwDAz44sPsVNG/zYhSJC/Zww216Rkcf+TzXR8QXKG2BO3NIvGQd50U5OUF+9Qd1rgVPzEkOa5Z/qhS4dtZnKkBvaJiT0nevSeZT3KE3jXhXs91j3Wa1PtTUqHwRGUGyg60dfu9XHLz+e/m/XIhjXB8I6Pn3d9ydsFSc0tUpqiLA3DUJJkIWX28JVzm1FLndkfSIWp+vF5kzmLmQMsVT18=
sig: i09+/vivtOloIq0rVa5zk+6TVesAf7iu35kGgJu50o0z7rsYynZV9MSbFdtCqTuX3pZ5YoT4N8e+oXx87UmMAQ==
---
entry: 43
seat: insurgent
do: mix
prev: iC8ITFdE+Bt+FFr7vwdRbSjep5epN7LVg+c3KftwuvU=
tokens: KAWWDK/gzHhCXb93LRZDjMr+/7NPLuD8F4v8p0JYfgpQipSDf8UuGOFWolu1hUcARqoI1R+WrRgt5hFdCBwwD7Kd60/Drl+lxa0PGXlnnLa5KxA/VY/BPZxB63tjhvhV5Ns2cG0OgxmzQuB7dP6awFR1zlbz1egCascXQA8Dh2VEO6VlBIF9Q4d05f/Qae9Qxh2OoOfGF2raGI1JGBKUBSh7kSzkcJz1Pqb0jG0MubYK/2XHYS6u0AKQ6KbyKNJnQhZKnvve31rsr4EYgmwTAcs+zB09JUg8n5/A+m5DOHpY5OleZKrG73Xcgh8/TwYIfvnbNpo+SUqaP2kDuwEmZB5oaZ4VBgRMB2fQ4VUp6LxEnL+UkPlwUvi8T+xFjnAN
sealed: FYPWqPhJDXDfGTzf8sREu9Q6xqCdZCILSnEiXwfJI51KASgPEGA5HAX37pvKHnZQxf4ZJgZfzlGyY5vv0Trpzl/R7dwYCWZlwdQA8z6dLaZZ
proofs: AAACQAtko4tLolAo/hmdQQR6tC5frVx4PrYKRpL7VtFa/sR4B7AN7sWaGEXV+/F0txfOfoJ4C8PTwfGkD/A1VRAPvO4COvtFFMhzTmAFpgyqSoGtz3mp41C4cau8Il3f2h5Dmw326H1r5+JN/r4U1poxok1kvhqnbjhZkGkcbIOtjjrQBtsfY3K9DumVIiwLcGuTV1hHaQVyu9OpQnVv5Vbi4OoCc7rT9g6QB7Kwe9zKByWIAbrx9F+57ohAwtr/xWEDZAGzill2HxA2zzbIfyjy/YC/0T1qONcqtArLSkVBjkqBBJB2DufcO6D25Cr8WFj4Cwu9nZe5sGQ8JB6TX5KWDZ0IY6SIII4ia8S0VpacR6NCxfvDdIFzbWs9DzAmG6cXIA/Onq0kEgUAj6rp+6VRGqnTTTxbaeRVnluj68mCGW0OBqsV99bk/LGt6XasiOMqUJ+ok2Efl1c+IOJz6u4byRgGJ8GlXgot/cLHqhjk4LRYFXbWWX0nh6Gqv+piP4Ry6g6T+3hvzciOHL0G4/GzXfFNtb9KaSoDGigV7SvvZsHPATRGwbtswuH54TNhDrFHejtvoXDtdnO64ErsmVKr5HYN6j2Hmv1ptipJsFhMOvlMbBl6zUdSMkzQ8rCxWXbpmA7/c6cvsr1fBC1IJiIGfS1Zn+1I53PKRLQ6yjP2GwhHDh5k0XJC6pWkSv3Oj6do3sicGt7JCOWWkwheBULmLk4G/OWUuHNmHFxFR3e6UDXNAcCxFEyJE1879JQpXbGjZA==
sig: OKeCVuBtdLc6cgpe/S2mdirkSO8exkNLOt8Yiu6aJxeONjl7c8Y2/UvsKsHwOT54CGa4qxmV/eoqP6NBSAS1Cw==
---
entry: 44
seat: insurgent
do: resupply discard t323=lashkar t325=sunni t327=sunni t329=lashkar t331=sunni
prev: 9k6RjRCO03MjRrKGjPCet64eyuGR8DwZRlgfVN3I7jw=
proofs: AAAAIPkkj17DsArSAjZ3ygpnUruINZHhXeyUeVLTHuMHMYcJAAAAIKSmEwYbMLticFZdGDCNSh3FtCsiJxp6ZFQ5YU0Kx8MMAAAAIMlkvetX6IQowEx1YjjUjCwvLEI+k1jLwA4A9kTfHyAGAAAAILMDRp9rF10Qu2RgyNu7u9imAJnReodcLu79SwrNxtMHAAAAIP/hOJDfTTwRylu856lvHabjtLMRhmDW4GmE9Hq+BFIK
sig: NwrMzmEh1a7ItFn+9ws8skgUgMridleyMUeBJbSlNC3wmnV4E7eKB8CfdryiU7NvdSrJReVKFFFN/1i2X+SGBA==
---
entry: 45
seat: insurgent
do: buy t273 in bamyan
prev: rtXSInoVIc9IGRWMK7ee/XGZmDohpiHDGhR0jn04v4s=
sig: XYRgdtq8Yi5e7LRDE67l+U+OwrO/Nf2fu6hLgcuT2RVkQT0jxnw8mg1XU5QpgdLduh8EOJ5WRDKAyyB+/0sUDw==
---
entry: 46
seat: insurgent
do: buy t275 in tarinkot
prev: Ttld0I+QpgqwF5k9mTBm9VT+UEA7Fd7sKV/hRiPnK9w=
sig: BACqmsxExsEgsUEyOKjON8YMW8L9Oy+jMSpz5e9YNdqvGexKciBWy0UIdYA6ci/t+Fn0qDLmfRD3KOPoRUyyCg==
---
entry: 47
seat: insurgent
do: buy t278 in maymana
prev: R1wtBrvVC776jGqRf17V/EgdgDlctlO7TRui94CDd+w=
sig: vOhajg6kPrK9jMZisGmNl16Haao7Cc63hiKd45DBNthIRRgKIdhjYGGvtA9VpGY3EokZBas9uEXQI62rR8ghDQ==
---
entry: 48
seat: insurgent
do: buy t282 in fayzabad
prev: PPaal2wyiXIjPH5kipbCXtevYfx2/xS4rn6fRcaJeJM=
sig: nTw6WZAGRiu8Vc+Oyl/2nxKJTCGOLuGDvr/G4nkXy3CH9EvnK4Vfu/IZWovMSVDxF6E8oD7W+JwE1OdukCWcCA==
---
entry: 49
seat: insurgent
do: buy t280 in jalalabad
prev: oHUwj3mmwdoBDEixOFrQgJOAU3Pod4QOXHPOtH8yC9w=
sig: s/Bs5ywOiB18r/nzAH4Q050MqkLDuMImxSeXhbw2Wr5e2jlKZv2kAkko918IH7iEnIUN7XTdj8b8yIu8CjvaDw==
---
entry: 50
seat: insurgent
do: buy t276 in gardez
prev: AgchrjoN8XLONYgnea1qifB3KxmWU0LdoUhOQeriek8=
sig: dlj5XtoUoyftAs6bkTZMzozzmrvgXhbMKGIx97tgeAv5njF8g6fKO3Le1FUl7OXnbvZNgDQO3mrqXLzsl/zgCQ==
---
entry: 51
seat: insurgent
do: end
prev: xOmNFsTU+U2+wDAyTVb/FYHXSITh2wO5/qrJi1+Esb0=
tokens: 2jVN22Zh6lDYGIou3mR68PdTjSwDIc/JvSHbh3j8hn5oOUThtbE5KEww98/14aX24pqsGbY/ieTV/T1U+Vi8bhyJMTT1CdzVrFHn58/oJrOykA2w4mlJfweLSrp08/waBK/jzOtubIzgrCHl6Vbb9g41mc8LiLXHykifYjkjBwPSDxqSMmDZFzsld57WP2xdCUxR9ALbqvozXQE1jHE2QzwIVuhNJJ9+UVke+Gh3JpmZx7tPx4SbqzZ7gEEC7sNmLFpAzzAySeLdQEd7/2qMhMQ8scCkj9HcX7EMdcSwB0eAoewP/txRnzNiugtr1xMLKmiRa2hGTpSq2fGewxUzG+oq3I1GG8VuamMOsc1rqa7/RfzqQ090i0PKwWfOiy1s+qH2RMQTk6V+A4NftDom2VApNoW0B1hnTGVTkgOkQj/kyDlLiNwCcsMVgZUB1+5ZUWpXG/vzHzG2IcH4ZIz+cbx3v6p7s03T5l5Ia7gcKxcR645Jw7Pri1oV0fpKYBMQ5Ao1dTs+szb9RmLb5c9Izi8BMzM/uLonDCcFulJT8A8Qicmt27h2qpFz4yaS4ILPf/ap1zmDoZNjvFOlWOurLg==
sealed: 4uRGvSFO4vQeJEak7odw0gxWm1sSPN4M4Iji9woLdfJqZ5RtP368IKuUoNSIbXAjrUP+4JBABqBeOA7uMFK5YIlymL17jRQ2WHsSlDyG57GwYTJdBGU=
proofs: AAABwA0TazDwrXS6dBA9nTGbd/nRjyv5b5aB+00Gl8kdjoWaDgcZpRmJeFaDXz6g0zR3nPHLAUhmrAwFfUkuF36PS/UOA7b3YS37s9UoKac7RPRGr+HjQEHjJK5RUKqQhmaYaQy5ag2Yu5OQ7JU1FxuuQpb6cTH+ivZFdvv/GWAJbBxIAa+zWemD8ozdFhZAaAQrr4XybO7ohUEPXka54VWx17cG1dI80Hxbpu9vktTXWhaohGp7bylyaWkP7C1wqBP/UA3w4bneaoZoO+4fOVqAhh7128aJN7dmM1YuT4jNv3vKA25Fk7THyeaVXM52oq9w+v7VB6yKWSRLVgyw0jJf42IB0p8z539Zjar0UxKWO8lsJxc3+sQvlQQR5r31/WblUg1ThpDZIC2Nq4DPl+P2oa403fGB3tniydK8e9f7tpl2AJ8ygZ20PSJHz2fjPO+abj6MTQGGrPphYi/1I5/Xn7EAM3sQttKQ9EGNB80CwexnZpLMZ4ssKWFfJ4/01ux1/gb408vNVihxt46IbidC2d3uSdcbi+4vduCpLYtqWWBsAg41uoYe6iXtkfukIcxIGc5eGemrtourKyjznfx8IIQAAADADjy+zJycGXEljnZjspVcY+q0qaORhH82LQYDh+nDHBIHUxknJU4fUfjWgdFKSKSXeqV4o+/Lrej/TQ2U1dXFiAD8jakvozPzUXTSd1/86YtAZqx5HYeQY1o1z0wlMO87DfyRRZ2nj7n3v626LgjTrOZbQUpzkl3f1Guuya4fKGEMgm7VsHlFzWNWQi8I1PPnPXaXhMwmw8fOPpMty9oq1AnPdHL8fHTUohSl3SlU0sMzh/6TH4lhJy7YmsKkGYq1AAAAgAmQPa5wvlA2ebmw88cHw15+rCjG1didAoQzfVyLPlItCwlvd69TKWGaA4oMasXxrTwpWEsE0+fxQhJoGdv4JegIsNT5AviIzU9sai41T/JA/tswGArV8G8eCwODOirtdA2od8Iv50J4gTxWWNbBGfuMwqz3May2/5Pv9dK7o6+yAAAAgAwVJrLEU5FkCHCZ3u7ozvBEKAGI0m7o+p253zP8GiUABgudEzvTPjUd5tL1F0t7T1BJb0/zIohhL95peLri3SoFAzNoe3mJfVpysqx/Ha05r75A26ZCB5U/YpGq/Im1Fg4zeAvTG0CLq5mxKmvSqdUQ1w4JDap0BaYtnXGusFoGAAAAgADxdAjUwuZ/C94pmWDIkTGKjpR2e0ISmN8CzRhnmm50D3VAbF1gf+UjxL1aENyDPLeYt9dvk7jQKWpUH5PCtikM63l39JRA5QXNfKWNMxOABy0W98eJjKii1U5f6hs0UAKpDHuNfrNYkqdMXnAYWGDCT1W/gMMJFgNOE84A8O6hAAAAgAz0zgPKbBO4DPO7swUxsQGc0O9v/0Ukt7YyHRxpkrw5CERvwNSBAR0OReQNDSH509TquRPtofW7Pl5KmWB+ZCEMZDp+kXtBTiwpeQll1b+6Rj9bTwr3skJm8l9Fu9bjQA/UdCrom+AMMrh7UG/n+kwsFDvopzy+uXvgGZ4KpHMAAAAAwAIqdHSaKrM63o0WpAC7l9OGklpEeFhYA3zYkah7QDUGAIoSHFAdt3VpT8R33QA+0l8XDcMdwIYQvf1sHoi+PfUNxEwH39jpxS1q108ZMMu0c/qJYZF9Hm9y/UyBJYF0wg4aRYuJI/U+4+t2IuC760w0yPKn9aImKyQTAfy2CTe2BWKNDOKtzCEsaPepEd30D3wPQi4t0HlaxbUwFZ9lBtAN++3jm7MS5gzaIByPNIR5E+1DhraXtPZcVN5hbpv08w==
sig: mjF3svVeXA2jcHHWl19h0bIidkESMwZvJWXyY15wUyjHOcHULzzJWRPXLgjFTX0H0rw+xD8jKtrqxi2fry8BAA==
---
entry: 52
seat: soviet
do: deal
prev: /AVx0dJQzJG8IJc57BymjYCXLtM4XXAmX3+o8iZflVg=
cut: kMJsCwlYRZpq0Gn4XCIIDaMolAaw9Eyfkn4BWGW5kDA=
sig: UmEUJyDYoWy6mNYRQHpqZRekEFVcKzerG1H0Rqz6hOKOAU6FA4MSrWqkgO5ZuC6ZMZgnOCTw1YKDz/YDX1yLBA==
---
entry: 53
seat: soviet
do: restricted discard t317=infantry
prev: 8xbb5j17m8KRgSWfcqkPREi2i1sKuMSNgOxSX37NFiE=
proofs: AAAAIO0HewenPHIJ1WLyuQ/InIUAHcFSkY1A8KMw0gXWgUEJ
sig: KiQzNxC9T0p3CTHm/McX4lEatBs4ywk06JNvwE8pe/mq6uhYYOmpD+U2FcG3IlS+v0FxW7DejTgeOy64HVT0BQ==
---
entry: 54
seat: soviet
do: posture t322
prev: JB8lYX1oYM+pXzMSR1aFXlbD1sXb2I+eSgxJg+2AN1g=
tokens: qPhjIwgjl6vKMxEK5eDHHbjp9f0j8UJLebtDD1jlc3c=
sealed: sbr/3vZhsV8LivlIgQoqLeZCMVkua9hy+/OhVJG52KksBllYrVSnqtNutIHBeBYJRYU07LmbKZ+njvPQXBhsbvEf88p3MX8f0w==
proofs: AAABIA4QV5GfGGLWEeAk6lMjgLIMyzD03D782D4vM36EAyyPC9vvFz16nEGynOPe3/cSVP7MZ16htHPmn3ONHZXKjdoCZIJ8simcJib7D0hCEvz3RroRVwoORI5ifZqZL0PHhgd84VP11nA4LphiwmdpEF2aLl6ffkidhTDcReDohBFQDrI6kIBuRAOtJ0iy6LP1DiZ/XbHmFkDEwTAnED9DD9IFzQgDNFRyywALW/K3TYAQ7b+mScYwT32dIqozNPATnAki9SSl0pX48SX72s7mFgEswEYw3ZnBtr8F8AOkx4IXAWc5maNJMwl0DPIQ/p/JF3vx0fAVpYVLkR5FkLwfHcoBtzDKnpqll7fkAIXSv3qlILLFy3lI1AitxCSfW/ztYQ==
sig: mrXnzIKZBStCe10dmQbeJ/ZSUgj82j1A1eydYjD1HoIiytcTGUX/Ly6U8Yhzc2jtwqqXlq8DUZ5hcDVHJ5KMCw==
---
entry: 55
seat: soviet
do: posture t320
prev: aYpvu30heAIOVoWX+XPs6ZLpVsXZz37T7MFdsR2AiJY=
tokens: eHerbejYAPBCnvKmDreDOMsFQNTvABkBlo0mcE2RAk4=
sealed: DV8eR9qTgw2oferPrHgaHAjSxPRBy4renHhNcbgAAHL6gNjUxSxdlRieK5sgXPM7yaMpaCFtK/Mmd9K43AxNHfldlWRA37bXnw==
proofs: AAABIAT3FTuiZGGF+MSn0/FMbGsleC9RKLK7kg00vyblK/4oAgYdRjCl+NeKAu4+Z86cdTl50XS+fcV4wjq/ST4T6tQMQkMy/2SQckWNMdUAGZkpaQR4iPj5Qf1HLYPH4+pAOgT1fQmRbyRswDDbByOXpX56PrlsDmvUhKXyPrAI8YaEBb5P14H7bVwnbJ6yuvy8X9oQ/XpACXAb+df6tbzhaVUKwYQIfXaDOPPQCg83XzYG8kwu+UuSYnGz62zCu6SyZA4BrBnuxPrPs+ghdoAanpLTv9PbCyIYuZRTCs6T/TcYAkm1JEvb3wo9uTJ/aFa8AHalNgYMoFn1dq6mRCakhmECgMH2gER42N89lOtUouBsFZgKyRnYmq4v8fLEzu0TMQ==
sig: m6wIecVe2Y//vqgPb3mRkxbl7hy4/Fo611PjA6LqfXUXhdY2+tfSf2XWkMbUbPjSiDQzWtamaTaW3Oh7o+11Bw==
---
entry: 56
seat: soviet
do: move t229 along kushka turkestan dushanbe kunduz salang
prev: 1IeCRF86+vPcRHEB6kqQ3EvruTJh/mpSeCz+UeM7QbY=
sig: MTxRUpO9Yccm5sn21LXlP7CLQa6Gtzr5Zau0xjJv/dphpqBtRnroFunhmz2JH2kSmZpie53OmaQqZh5kz+FtBA==
---
entry: 57
seat: soviet
do: move t226 along ghazni muqur qalat
prev: uOxAYsqWD5tSVPfzovFovH1mrljReP2jBrA+eUZ1Qzw=
sig: TFVux6y1FjkKX2ySLJTdupbImWW5RfCu5KlqFevnbGOZJ21Gy1dd5NvWx5T9i9M7wQ74ld2uTuFms9s/8E41Cw==
---
entry: 58
seat: soviet
do: move t221 along kushka herat shindand farah delaram
prev: tYUMY4a1GWKdOd3UEgfTILEoR2uVFxUIFwcXIbHPqcI=
sig: gDa3G2/XcTQSUYZUdUSrbaViAdLpj7J8BaA+XeznrEngpyqmAtc9sL1b0IDOYWZmqyCFsx33IWqHnhOTNUIwAw==
---
entry: 59
seat: soviet
do: posture t321
prev: VXXX377vsQhKXgy86QALnGVZaP32SzAjo4RFC44a6qk=
tokens: qhqkyHymjg8/H/Zlw4ezLgptL7OBd+uEMvFC9Q0QVxc=
sealed: 4sgU8dgmv0nkn98jahfN4P7E8uqlQtggDbJVNL7rzEXONNRRBEul8cxqPvaWWVzl806b7dIOdVRQamydE30D22Zt8EbxKr/YZQ==
proofs: AAABIAeWqc5c7Mrf9HPF9ADp78hJTl0DmakDn/f4TqkXT70sBUKxQeYa2KCGSfkVtZisc+8wHXFlzYIBRKoifYHyHrYAvZhFoB9PiEMUU+2jJR0ujOrJ0tooQ450q4EqWSfnHA+689xK9rzc+/RMDQy80XtyQMcRjiPHaRC7OFp06u8uA5Frw2B8iNvSeNB9Ez/35uV7OvIJ8Q/aU0Xwdk+d7tIFeAk1slCD0BPnCTBSffYrVp/BqyVIh6wBnfjfRqLU7QOz60BPn/VA7+a/5YvYF3/hk382sHl0TzMEXzvxkFW1B2QpNXRq+2ZTlvN3cngv8Q8XvjRFz3V6t3IOyuvxYWYIyyGK/rMB+S01vFX+tc75xEMVPOR4VAX4kLdwnZc4qw==
sig: oSd3/324cWQ44j2bwFnodeNnoUwriP4EtasvN5jo4rStVskQiynGhDZ4sqUUmY7fG7IdcbwvcMevAo18SATqDA==
---
entry: 60
seat: soviet
do: posture t319
prev: 9sNpGDkv92spiGr4b/QsI1+pbcbSAychqHvalnnObS8=
tokens: WnhSrhYqJMJDCKku5MIosCwLwAoXGFCifHXEkx7rQhk=
sealed: 5EKqGJ7Zhp7M3olQ1wWlxWi7zw7lX0O+KSeFYfQ5ht35f1jRfAnyvKu1zw8rZnjQB8bpKJQRfiF2BbG7Wjm5YNjTGF9F9Csxkg==
proofs: AAABIAiyJ/8Wj4SOBxZFbuRgjDoxdMybsKCEjvf+c4t6xyy8DzKA+gbDTZ4i2B1wklKkD4azOw/Vxjdd9cnEJd8NxXsJXroNwYdqqs3EMYDsAOww2bD+MvKQP07OY8T4cyGm6gwQI+IT3qFPfGLtETJ9Z7mEiNvtyxQjTzBDgRfEEEv3C1GddNaTF9WvF9GfZEanWsyN9COtppKJPI7DC+zpFk8EGovI0Ftp+9tLPm8vs//hS2mB9rQ1nFTW4saVJZ852gFhRek+Wcm9oL+l2QuEQTf2STVg7tlwrhOtw3q97eTJAcX+HX+YQgTZPYj7UAtPGUtzzC5EVic23qOVif4GvosK64BTXcaDBISIyd04HVfW2ojDTkBTQEBNh4XFTR89eQ==
sig: oN3d1PoUfmw7arbyfM8/eC/wICa3nPf1TNIHET5AOGhHllJwGL7WHVny8tH2dd2z5okZEh4FMecuo6LOga1fCg==
---
entry: 61
seat: soviet
do: end
prev: EJAjsH0xkoOwLjlOXTRq2HyCBDtoU+U0LKy7zLKxNWo=
tokens: uJYoqaZLqNL5v/AxIhrQUcG/iXsB/jFNBzOxJ0daMXJyXqZswORNvjHt/r2EEIgiDqR4zzaIZOrjfIQrEHsLeri2gU947y7MUQjySPQkZw1rgmex7ODvaGBAh13zLat0tC6nUHaos9bjc/vMkg2jvdADPa1VkmGsgKmHiquS3jYOdrGAZRsPfyP83vIdduYoCSM77op2gFImIQb1RIJ6SrotcTmHAyX+ZAE+EOxBtQ78pHDlaQpYWw/4u9f+AHs98HJHWarj6D+syZ8c+EF2xky7yv+F2MpItiteD/qsb0aM6xjAgf1/vs76arYhlKXX24XQI5pNu2ioA4JijGThMA==
sealed: ji1otl0KeSdbW47Sl2nqg++Fn6UrWypmdPH0eEX/dvoBxTtJQKSJsdTMxuVIolwiTId9oam7aa/QCLCPSycjRdBuYSGadtzdVKQgSPA4504=
proofs: AAABAASK0lloV6hs4fJL8xZs7BOrtJRCgieN21E6s9DLcfPYDUuoatI33eXgKHuZiDZg8pjzeti8MI3N+vQpICgGr30CCAtlRXRAJvPDxtZI4iRE0Skh+Z+UTp7hrCBUNk8i4g24aMDrEU3+9n11sPz3MEhfk7/1B7DjhKgUTmQfjaMHAfl82+W20JwjlMyr0VYyV9GOZLF4YckgQqRLmBF8SO4BQKLMR3kjduI54v9XMSkgF3Ytu95Znhjo4/8hVHsV9QRc4LyFCZ+XClWCLMKHPTQyTkHMyU2iLilEjP4WodmqCAMdJTv0ZLFUPKaBK76omoreGwTBytADapF07EGMhQM=
sig: blEBU7uHX22EjqI5tYLLvOEaC5e1DfwNHGn7vI7BhQ7kLF3cBt7LCLAkJNvGYq24bc2WnoBu4pbzMEscpiORDw==
---
entry: 62
seat: insurgent
do: mix
prev: HyW2kaIaGyw2yv/hAqGACQAZ9cIkWk+WD1LxvDyEimA=
tokens: QieJq+eTCuIWimPCVUzBp29Ds/O/5huTtsHfFCpkuVgE5P+frksM+GrqyzWA7NDAGFAUBgN05zMgfevvXpTwf+ZYUHEu90HbR69gFsQAKRvR3XkswVcCL+80l5k1HJwxtJyIVdroaZe1N1hVn1kda/7dsDEOx/XznVHGZhCg5iZol9xnH+WhVZd8gj3U5J6YeE7oRS/n/xA6kIcHfSkAJpjRXTTpcziBkxwZIxdZ1L1TwD55rbcbq71XlGoBKPFuFO4MeaAVaQ5OeXGTr2HQ8H2+oKey5OFcZwNPGtZ7lC7UycOvs1q12AFL46u3HpRj1fx+KTAFM+Dx9u1AFfdwEjBXWHjGIGXxpG6QmP3+brIchlW8AFH1xj3Wj6Ma0Wt5
sealed: daT/375np+4avqI7dnUGeF5b17UO7TUxind9/37Gq1rhHsQaY8m2mx0esfCNEZQnxuwuu/PUk/4NVoiVBDBcJ+otezuhpfUyBKD4q/pcq3AP
proofs: AAACQAio4ZVafBGU7tDYakfbETa0QfNYT7qG4akU5g96EBIKA7hWhQbweZb3D6LIe2ydc1nSR1lhn+WZO2fzREaka7IKFl7NS2CtGlu6pK8kgU963CtximOB9P5z/pko/J2MmQf3NnZQMkQ64LMGRhZCHRWnWLo7b+3YRRz06cqK+aXICEZ/HnKDroTFWcPAlvn1OPB6hgfyZR2PFsbfjO2JfogANeW6YHjLSIUXeyrBcZ71V5OWl753YAqPxD4s5jHw/gm6obkpda3qqjXSRju3Q0myYYtSLLrQepsniV4EctbVAySY4zJgkVzREV3jp5ulJ/GrNTQiKIzFIKlK/AJfjg0EtFP3yxWE61oAuT36l7Gky88EdRry3M8hdskr9AX7RwIBEUXIFAnhwE8WLCMhEowMYZOMMWW3T5Jh88Ef00NJAO6S28S+w68xmmiwOIgS25rzul6wT1j8qonMHqXl5m8NZ5ttE7KKfZC2P93LwU9ZGxxPB/P1QOtx0Gyv2sml3AbRP18X2+aNjr1QX+rZGjsxO+aitdSCvp2jchtWWx6DBYw5bg5whow9J2pK63JMQ1f8+v7cP43JRSIVMNzRjV4ALN/Rx54FjYR1euv4dqZSY61nbNKCpueFQh0cJRjFVwD3o8EZc0rWEjPGC89zxc9gGH1vZ0o2qlfpq6HxX4c7Cbk6zYQVNUj3y9/o/50eZJXSaLkrUNIVQDdPDCMRiBQHrqgbzUI/6jUFbhgwgkIa9Xa+I5TMsres5maYroQ/lg==
sig: L9/AkgLndCvBcKasE35M28sD7Be3GnF90m433kmMfdq0SnULtbIaa6hILCEQJ+eFkwLg0Hy0h41sTBeEuurpDg==
---
entry: 63
seat: insurgent
do: discard t360=shia
prev: iZXXU6PoHN5lDv0FXHAMiLQc+jt8mLuAJTxEypHYMC4=
proofs: AAAAIKDiW5EkRXwIXpOV+3RgWpvITiqSDLZhEELe3uXgCb0C
sig: ZZtCSrscV6NNVQC9AgAnAaoMsptuJ3UBt67OraiCwnF56n7VkHB0GhTPWJAd3bxFJgUdld/UD/YUsWcno70iCw==
---
entry: 64
seat: insurgent
do: major discard t359=shia t366=sunni
prev: JkUu8iOLdMO72+isCkFF5ougPCTTHE542E5Omv+h1hI=
proofs: AAAAIChVJXry2+SG8itF00+e6P7Mbe+OkAIoPn6vL8olMbMHAAAAIKSABEU+vN9/h3i/obL4rbSHuR6kwm5tjWPQLS8AhGcB
sig: XkwWFvF8B3x/WjycJGjGJtWwjlVO1PoC1C/4dZm/tNcpWTtFPYzk0GHqvnsWuXYHVsdoJjpe03KNWG7nhOyICg==
---
entry: 65
seat: insurgent
do: move t335 t336 along fayzabad kunduz
prev: WF5P0HDesLbM364E9yF4Ba4rCYlcRkdTUVdSBkauyM8=
sig: k6ew3xzJB4RW3lpyh2hIYwSMEQYwOSrJD8BJ4ohhtqpfte6TjhmSjKFxE4tTBrYiX2n0wPor126LriSUtKOsDQ==
---
entry: 66
seat: insurgent
do: move t339 t340 along jalalabad panjshir kunduz discard t363=sunni
prev: BcFWO/WDeEL0vAdOc7rLZa+shz+HYmzJdHHxRpt3Wy0=
proofs: AAAAICGLvBFWeXVOy/21Urlafv0IoMNT3eBzmX7nSXuwcwAI
sig: TvQLuJU+9KWeUC63icHjv91S7pEyvccvvxbLTD+V2svWo0KJJM3hm9bkkq5X2HAO5xSDl3uzYiaO+kxbofmTBw==
---
entry: 67
seat: insurgent
do: move t343 t345 along tarinkot muqur
prev: Aax7JAk0KT3EM9fta7R4/BEpr/cEei8I6xKj5Y3CyEM=
proofs: AAAA4AzVymQloeztX8Xiai6TUGfL00nu0CAP+TGD0ubXy479AB5+7anxkdtZWah5Jd8N4BKtZiOif+MKOT7jZKFjSmEHlND8uDkgOt8Z+urAeNGBn2Iq1vuiBFW25grFD1Lb/AhPbul9vLc/4rc5O0WKSMWqvtES+jpRgoezyMkBQrORDYOWVwj4YObPtSe09K3J0/tNRXfSNiT4eOVoXcI9sLQOkZe3OB83pXaimE87u41EUAeCMdu1J4Wmi5vn35827AVEEXQwZJKKrPjBg3ojmubrNqjE/zjMxZUBj7Gr6o8/
sig: ij0kJNRg097rFjrsUCWZRrK1AFT/3elhepEDtk/U991RjkCCWpNUEu7zCrex0B9Kt8Z7mEOHsGPczVo1JGEsDQ==
---
entry: 68
seat: insurgent
do: move t344 along tarinkot kajaki helmand
prev: NEKXBCQUzoDcwf8IKsU5SNDEcf9NXAk6bh+U1iGFWoU=
proofs: AAAAQA+EW98vWx7rAE2MLH0/RBf06Y1Yhkrrs9Glpq59UQ8oC0j0z3+C+9BF710qSiBS/BEJPcVYJ/z8/7IhupegyLg=
sig: PrrgCoCVDLshoLweuWAKc/WJY0uTAsCIcWeyA2J/zFLK8JgBEaXYc6BQeno+IiM0NYjhKvPtdJdPYEK/+IPVAQ==
---
entry: 69
seat: insurgent
do: end
prev: ub5cEiqn25qQpL/R7A/5vBGdM53Ha3djNSqb2NYVMOU=
tokens: Vn0emp3gntJnkfdaEI1quqxGJ1JHZVJEeKMAMhT1nkIIkpZ+u3t3IkXWdaEQLGT9swHWiNUIh5B/5hXEbhHWVYKOOeqeoG/WGKU06hVXjqIgtR1n89K5FzK0O36ANdoQPCkNIdyeJN6UPoBI6Xf/L0D5IqdMcgZMKu91AzMa2jg=
sealed: fdodTar5UDGEszYgHkg7R91eIMlVCNE/SEgLqDVDSpZoH0TU3//09VOuPLMQRWpZ5klO9KG9vuETlcdzDZHnPdVSixwXtdMFaI0NnQ==
proofs: AAABAANquAqug/T/e3Y4OdSTsgwD4zTcppZGhLHqTevJcHfVB37WxsGubGu1uYWuUNmq/B2eLR3bJ2CEHTyxsoJYerMBjBjgDE+zjHXtk+f5qQ86CGFWgrg99dMPZBwxECeplQhZ7xRok8KhFHTsoR8R+H+rur4Os2Fh1QAKI8Z0UOMRB3qOnKOGSZJvAeqbwrT5g/rWRKXDprz9Zy3ey88OvIcLb2/zxkm83eKAxSYfSbhOeNKDg++RazH3BvvIbAY7ZQaydsWkHPr4F9EvEiOhMnGrQqW1ODLX3fFVRygZU0pXB7OPRkubuBhOS+WoRZLo+ubngBe4ca1dv4aw/2z0MeA=
sig: +0jtcy3f6kGsRx5u1eFaQwoayBsFkQXlx4IWLHV1fgFQ2OdPqD5paIx+YAt9k+x2E2by/HY088Japn+f6E78Dg==
---
entry: 70
seat: insurgent
do: remove
prev: lRj1WV59wbbvO9RwgG/nXXQ4PAcxChxQf0hf8lwA5q0=
proofs: AAAAoAbtHWAtLMTqAk8eUZDSen+6XJ7IJF8o0Ehex/wJ90wgBTs1EBmYBlrJTdNH1jO0vX471L9A7+MiOQCV7c6foU8KJdcxvluKQg7NHF1TQXlZ0cex6RNJdSqJFyRuRXpYUQH1AFG67ozL2h3v5qkzZhiog8k6vRzfZjnfx5lNblSVDPWueeGFxKuI0GCCM14MtWnwPilniUn3Snr4c/7POfU=
sig: 0jnYjx4rNw2zsbJpGzUkFGJsKJvhzjCNgiDuwFy6/rM5C2g85BM3AxPx7cPTyNywbvzDTmnfB15bnBEZXiXRDw==
---
entry: 71
seat: insurgent
do: commit t370=lashkar/mobilized with t358=lashkar
prev: k6y4ZIzb/u+N2TibGZ5d9V+G9AcRerBRZwlNrJdEV4Y=
proofs: AAAAIOZ7muCFbsn9kJKYE36mTv+fXu37I2IieC6b2QrxdqUG
sig: EI4QYQTRbaB8ng2GVMHTmO2gmwLIkQOMRlfCJXsJlLBVoeMiqJH5b6PschryrZWX1fKFQvDwSz46ZUd0UPcpDA==
---
entry: 72
seat: soviet
do: waive
prev: HUOm2Fzj2s34rgGZxjW4NX5VIVV36K/r2KkTRacqu4A=
sig: tyXhfWpDVEwkM6hp3xdeTg36sNyvvXoAvE+hSwQHZ9NwFGkSFSCvXyCVI/n/gVDoWikWdLSrZxjh/7gmuRz+AQ==
---
entry: 73
seat: soviet
do: commit t222=infantry/mobilized with t315=infantry
prev: Qha0DaNx9Nq0E665k3fT2zPNbHo5IZO9DqY/lXIY5bE=
proofs: AAAAIHMR5FndYkl9ECQZ2OJsaCLtD9tM9lOlIW/GS1VNraoBAAAAIPyA9AaOiVts3Um7asnvDXEiCcTIW86LvgdJMHH8N1wJ
sig: wAdnXkbuYquZ5xaBegcaG9WEkFarZAL/gTfujvvzf3SBWDlHJi8cnswav/tzGo+feDmm6QHT2HXPnLZY8LnFDg==
---
entry: 74
seat: insurgent
do: commit t369=lashkar/mobilized with t365=lashkar
prev: vwQw5rkg1TW+8EqQ/bdQ0VCqG/oGS9Sp3fUA46977aI=
proofs: AAAAILe7nL8ZgxPgzZ4OekYlcOjWU8MsG4COpNMBYA7OYlAE
sig: xY+wo2MDbvTkbTzc0GuiZCgQTMD10hTQWGg5kQhcBPe3cRjXa117JHmeuKskhtzG+j7QbzG5aYhoTOy3xhLIBw==
---
entry: 75
seat: insurgent
do: commit t368=lashkar/mobilized with t361=lashkar
prev: mcqNAvQwOxYI5U4ecJd4JqV3q0MaIQaplQ0bZIYL7WE=
proofs: AAAAIDtaUPewdmHlO0sgM9HsbbcadHn1YvSSTzqEhWNCCpgA
sig: XyyiH/BPwD8oPEcBDN9lyfQU9m7BAWIHIupfr9LPkHJD9fbNJxhkZp7AW283SUvx8JHyx0RAb+E7T3kgXOBCBA==
---
entry: 76
seat: soviet
do: pass
prev: FSFPNpbAjNAu4LSnFJGfJ8CzjU1Qoq8sltWfgFYTotk=
sig: UHUvKdb3iDrwQX/TBbkwWN+bNnLDL7H+Sk8gfmuIs5eW5hUfjewTFfufNvpnocTFmy2qHSRSOYARiNaY0IQcCg==
---
entry: 77
seat: soviet
do: lose t222=infantry
prev: jeFB3tSjpbaQq4/m4oV9Uo3HwyteLgTiZ/PWztbxYE8=
cut: gnrcVPlkpCxAo25Kbx7ac5zRWgnAGrNUet22enAZe9w=
sig: 534iyO1rBjdeyOjXR4N1Ml8o8HBy+y0vjqDWB6ru32/jI9QVbjw+f0Yw/D8Vg00WhTwU8PLCo1OyQDALgsecDg==
---
entry: 78
seat: insurgent
do: deal
prev: ifhIYcLCHeQ6JVrCakpYuYhBST8se72gM/KWM4MOOcE=
cut: UWFJszCa1KJGlI5tOA/zXq3N5icuFNsJ+W8yqrBSG08=
tokens: dGFs/2zVkUzJio2MT0IPtquzT5FSEU86c1dkWNJ0YyZoKestGLbiWF7eUurMex2k7xuH+sxPVbQCIlMy6384ZUY6IgCQl4plwWfd2cwQweE3Se4BCFhDkiflSPDVPH51WCcAW1KLW5J5vO6NfUIZqUomv7spDr4T4Th1Hr4UKDiC5nUXF72g1XQTnrgrlBE2mUfjj5zSWPe0leyZnb6NQQ==
sealed: pfmMaYqgANjign+7r3Nbd8w9hiOrPKnZ5FS3ze+w+Vjy3Vzk/4P/VkpJ9lyZ/uNG5FXnzLHzY14CGG4O8S8RyG8TRJyn5Jw9QwGuslU=
proofs: AAABQA9BGf6JMkROeIZV2b3p0DfKR/71zeorS3nYl/urcomyBTu5lTrrEbFrBvWbXNou/Z1iaE9abUBY3AjBwMlykswPlEtW2n8D8t3u057Fpy58i+2NRivuz3+vQhdIEVnZTwAN2/pzN7ZTeNiltUnWkO0SWX7tOLQjFTKDcAYwzssaDXsSKn7pUxYL7pT/RTmXFM/c6VLlTBeVyfU3X667hT8AK/Ebn0xYtu0pcMZH6tfHI2T9GDd85uqjmCZUB6CXCQr0A1nGF3RhekRuZ6mIIdQJhnF0FpdIaaIyGtkd/WvaDav6koe0J19gQQLHhAyUT+u8cI3xwP5gVvZDiy5cEHUA5a8hLkKI2pqhV3780K1wfPM9Ld/Qap91qbC3T58FJgXLA7k8KQ2ALHDXTa3PVJ77QqLzcpvDGukjaO3OdV8s
sig: HFohow5sadvjN+iFWj5qcL7r2wQK1DtEKdawm9shRFWo/HxOyqAwn5BJDbMVgGxYtlOiUa0BmQ8+NVOYSqCbBg==
---
entry: 79
seat: insurgent
do: capture t369
prev: 128zuUgLkztctyrbOek/EOdszBynDBJclcYMEFGhbd4=
sig: tnOaQtI0nq1vYUROkeI7WQtwmHDSQKDqtiPqkYWoFuiN6/kxmcLIa79jqleTw7PRg0SHfcKleGqvQiQUt+FaDQ==
