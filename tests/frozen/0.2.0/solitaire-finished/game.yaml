---
entry: 1
format: 2
date: '2026-12-29T15:45:00Z'
title: bear-trap
rules: 2
scenario: short
seats: soviet insurgent
level: normal
solo: soviet
seat: insurgent
key: hO8m9p924aaeHRcp1Nh1WEjhSQbmASs62p/TK9eyi/w=
salt: 0gLLnDlIKD7zJDWjxKUn2VFpIfJDdmTLTXNqGRS4MH8=
lock: w+N81QnLW9o7IVzQcmMIYwSO4p2CbrbuNI29QIL6s4E=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":13,"challenge":false},"shia":{"name":null,"count":6,"challenge":false},"sunni":{"name":null,"count":10,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":1,"reshuffles":1,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"delaram":{"draf":1},"farah":{"draf":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":3,"armor":2,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":2,"draf":3,"infantry":2,"lashkar":8,"shia":4,"sunni":7}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: q/K+3mYj639IQmBy3AreN6nq9ZdUWsxXqWnOLrUxmKsFvVPgd3e0OZuBUvSTdgLfsQdNTHkBWfEtG0wgoiHQDQ==
---
entry: 2
date: '2026-12-29T15:45:00Z'
seat: soviet
key: hO8m9p924aaeHRcp1Nh1WEjhSQbmASs62p/TK9eyi/w=
salt: mUXjkohw7rqNmyXly0+/PkJu0dzcavALgjMlJ+9v1io=
lock: 27M+6l+06JPPRMyfemZkQtX0d+gDqHMCESCHyb2oNDw=
joins: hcQa/TAn/hHdejCSQ7LiNS4yfBjz7Ld90BugfNMM/GY=
sig: ir4gLJAfpIQONtR9gY8wjd0i+SIRHNocAZGpkf9mmmruNvK7acVXiFxcEKXL0oOE6lj2OW8AEjgJtaJ183+DBQ==
---
entry: 3
seat: soviet
do: shuffle t31 t33 t37
prev: /K/BcKj+DgIlGafZUFxat8jMjB5/81tmYJiLiQCa5ao=
sig: rG6v85i7E4j8PsqrPmdK86T6dTAeALWKRrGWl/2Okez+HjBj3H0qTnXDEv6+JbDCMW9WTMspWPgKR0jIN2uiDw==
---
entry: 4
seat: insurgent
do: muster
prev: e+shJY5pxzbFDIO3iWOgV9EOpEAcHQDZtMp08+tYsQ8=
tokens: jDxTZCBatqFwXjpk5POEkxBVNzarrnWGXM7smoZ/6XbIMbNvuxflKntWiJvxIok5ltr1AqtsZVhcBLwINrq6NRye4U+9cprLDfHd0+kKjD/zmXUCKsyUq70ZPS+2DmkexL9g9dveblZMtXuP90fdcMqoWlurDWHSA4L6iDea33lWimXHDarJuJQ46+F39G7+lr+bKDfPzcg9tFyWkHfpS3Jz1jAJj3SOkLfjp/TId6SAqE056cukOVZv04xaw6oQDN7Xax6opyZ5Uix/zXiidTw3T39X4BmuaK6kW5+4GBfAaNMPG8a3DQFRRJ786zG07Hig3xqeihVp5kbAHHo9S1pRhe31LebxsNkDpR9w6Sw0aMiIAFgvVNF0BaIKXaFILq0nPdH599bczJTYAmclM23PgamI8NX7IeEdfV0rMAu6CwS/COeo7h1EwtcaxY48IkdKQIq4hduGZ/ITQi3DPSZm0dem1OhAeTlPBHKLB0AP8QwZh77Hi1w0CONEQRUZsN+v2dIXa7tLxJlAw51Zc8bHuIS+WKFlleSUsTr4SBLEpnHpOhVNgmcGj20utOOUPX5yZQq9hj+/k/+zlhrWOjwgCLkxbp+d09N1cJM8o8PsjOZylBi58QFPtlWDtkRvjO5yxCibCCEpJFnTvKxZMGe2EkQhCAx0/OrOfMiktQIonO9Av1V0LjcKI1pUVIVyZnBqlAE/SF1r4qVUMmkzIh6JzaprSA3769mqFl6SmUCFpz3zl/ZdjzbVbQrCenMsipOIUPDXEzIXbVUtCLGhblEtN7YsUDwMcrARq8HhC3NACDf0HrdStpZ5AERhiLKVjt+W5q+eCtG1M1kPCI9/MPKWIvcd3khuUhLeM6AWrbnJGFuS34O5dW0YMg+taI9L7AvQ7mSQ4nV0a9D477rLvqXvFrgQFL4WpdyEMEJImEQGZoqUeT3v3fG3LcL44ORTJuiDIgq5x53HoNUVlN/hMWIezNHWlA9aNDG5sFzk3ErQQFbDE8/GZBsM4+r6TFMl
sealed: 5uj35wD60GcbH9QXYUW0XIiHfjPoB6NDtIwmGfzenImkEWCd2+rjQ5aszR1xB/9gY/cHKIwtqhi7MXsYhZeM/ZbZiC99B+xkZVqBD2hK0G72Ax16vkq2KIYKjFjOaKMH
proofs: AAAEAADSOnP8xz0KXyCQC9cJ6Lr3xK+IQ1h1Mju99WqjI8BIDuIm7u90aRGaNsputoj4jTOvAz2lTyDfZN6rJZT191cPSzH2AAf0dHmbCRSvgh/o/JMQ98MVr8WmOyRQst6R1AYfl0Eh28y4kTxKQa/ydvneeT8dFk6AnJ9qq3OvyhIyAAohJE1GC0jC4BH8SLcJX4audNNnqAmOc1r8STRD774GQHhVL42pXEs9XpSBPWLuQHOjMNophBem07PiIZ45LgszT/jOSyvEsoARcS4QJsQBIQ4ciMcIJ/mebDssvOh1DEXhP25o16Ik3/OPWM9mKLDatu31UxUZj5CoVUiBgx0IDs3sEfCoyPEThtaZkM4bgs3swYHOOW8GlHF3ku+dJg+9WD+rjrAhWFyP1W/g7UlwvqxWuzdOgs//rU8yDKJTAJbkl3kt4Y/xot687RQYYLK4iW9jZt127QI4t0A8ED8LoHCw3N6E0imlvgOrOJkK6Lb9NRClNQ4+d+jFVdl6CwtNuKwNxjzBx3QZAtjMCkEK/XlKybIpe32cVA3koBVoCaoHM6758b9ICV3jDQBXbZ4hKerxDrh7/Gv6n0o4oBIDn9yGSLeeqo/27HpupdVY125L1jwnog4uYR9KFxfJQAp68EWezjxn5UQ0lNFDKWt6Vvy5qAIhG1p9kd3Nrl2kDE9fLpuT8allq2WJnhP/bLlDpyxfjjgI2Q2Xa1UHmboE1lFwG1sFT+9lLxOrMMSrDSyBUo07NlpoGeI9g0Y9gw1XslE/1haFoX7w1F8Yv3YxmnmhpIe1Rppp8vlL0mIeAKCifgN3PTT3Z164BoBPkR0CI7uwGV+cf12SxKPoa0UJP6X+nlAmFA88rIvBPyJFLINKkMve6kBDd31scAu+OwSXDuOhZYyHtjYpqAxjE8ILjNQqBZPBMwkZEDxxao9sCBaJY26opsn+jBja1M3Q/GLQeo25QLULf+riy7anZNkEYmZDNjdxvg7ivfdbAtM1lNrk6SNb3oIHVlg95D1DiQxzlKitwMv/rkSooYDPoiSBcOkYC1tMmHgabZQi36I/CViTQfs+Sc/YXd1TUiQGZLXiwj2MqRzZS7CP6pFWDUcHUJOZ8J1dXKWrGN6GE7ZQNfPbEgPhNvuU+ysfvs2DBAXzHnq+RKolfb+rQW2of7FbmEJGZrTCiXTDZQbSaKwYB6nbXbJkaHgKjEKErbfT8Ag5VbZgArD+4itwISLNB4gLikkFyArbf7XfSITKi6Mr+AAftwGlLnfpoBKZFDzzKAAnQa3ME6t3hiBYyDSkn+o/Ec3pPW6VQA4OoDqy3tBCA8MXOY5FRBbAhyb7tmVVmVwpRGsgDL2LOz4D9vNfF5wAAACABrf1XbDbghfhyXpHtHMnDL+jA4a4jQ7u+yxgKPmZkngB+CvFEpfxqVMVkOTu7uxuoK+GQPIRTejz6pP3Y0ZHpwcr5aum10VLMcN3pHpAWd//rIRU9pc92YEHfTBUAvIaDCTir7Gmz+aRpgQpgfEFF4hN4ErHszG4d+u4qZHKabwAAACADy0KzZZP9DJLCmBeTMfAQCMY89DkXOnjYr5puVaNoZUEhXEp+rmj6iTGv4NoGUT0FBCQ4Cgt9q5q2gyii5LXyANanRVVR+c3YQJW3ktGq3pj2NsvMz6rpwvnYm5GvG1NC3Rw3RMsNFro8mY4fHwkikwfshb+zWRxsaVsVxJQB0AAAACABpiu2slnN0pcEtv7Ebh9MvunLdwjdxx78guY5bjfpsEKEzPI5orplmE0f9U/IljlDwQriwn7ElDfqnKqAy86OQZyQEWLS5WQtkwvboItKlKHyD2tx3syAXyYWQ94Th7QChyDjRNvmpsI0zL14WnWwjB0ceMSuLBev5WlYN0NfZ0AAACAANigfOGkUF7gOeYfgnz+OblAhCKOlPWh5V0ObEAyYW8Hc8fPSYuYJPjeArBfiP4shVCckTm/CvCs3cnj9s8vpArZHqHOv3hWZcdIHClIvwoTko6a3FnT6FuT4BcCur9RAvZN1bClRKZdmTbqWhF0ssJc8ukQ+WVUB+AMZlbLnBY=
sig: i+5Mbh39UEQpq029oxdgSlH29eOanJYFCfQCJo8LmwGQ52hQ6T0bsiPSA58FZf2Jb8E03MPl5G7NMjgHCAuADA==
---
entry: 5
seat: insurgent
do: shuffle t176 t181 t185
prev: 0yOuWSevAqpSAvSQDTQh5RmXepoNhAgj+oApgSbGQCs=
tokens: 3qRlv6dc4/DAkRFQCGWSfkcnRcxSd8bcuX6DOgIOwW7csyDfkwNBDzSNJVpl/8mmEOujb9+HBA+On8W+KP9yMzje6d/bIOMJEkfle2rU/JEW/iRL8qGd714+4jVUzcAvarKIyKuzeljRO1g/0ApbounOX3V4gRrJYZfuti5HLAAI1m59JbYZM79by3xP0U3Dzn+Au+7tLXp2NMVuDXwnA8i53vfekeDfb6rH7jbUVAj5OJ0OlAXOziX9KdRqpR0t5A8VTWl0PQiLBFcxyXvq5t9FUPzC+jD2sk04ig85yRqKsLFxuW5x4WgbSZrSa4W28jdWUadRJvocH8wcgyunDOzsem87jVMbgU9K7QFCmMBeXQwJk7ii7ttqyfzGRXxJrOBEJOR4vdncioKOtKeIkC4hvUSuzNqeXZtVnoYZLBnqrLtP+59Vltx2n8jCIy3exkTH57ICf3yFCl+hNh6tVpSOLKi8aFP2Gw4lvu3ZcM23zPRrTt5cC1SCiDgfSksRbpp9uPdnh3uLCNT0kr32/LTAHHaMIk/SmUWXLxpJ9Ai2QnpcuGSHlnjFQlNr4eB0H3CrBr0nPoMmcsTbOOzmRYwMxOWBzOxFeUTBCbYtSFUe0w4PsyeoFPR33D7vQixulDJby0OmOKOAaPf1YDS7eA5QLi20Pih7Hqt5Wh96Yhc=
sealed: rlFm2TpD6/L+kNjRs4wUl6siRGJWnNcZtBk1G26GDCpOboo69D/GelEtFOOhEOZ07Gz9DuBVu9/j07mdhtj1PScm8w9ztRO22evHaOSBe/kaXKIAL+4Hmw==
proofs: AAAEAAfLs9QkrgIWaZ7K4ppRyDVwxoz/D6EE5aZ0S0mYk5OfDo/V7U7VonaZ5iPX9GtDFPh+jX0Xl3V/GGgBTNic444KTb0oQvEs4L5//+zFJCMJpHWO+XB00M0W0ZH9yjKBfw/CiMLs07uvxArdja6BxUfucUrW6KSMxE3tV4Id0yJlCry9aomvPoGJQ+cz02X5ki5lFZpdRCu1dENdOnBhDhcGpV0bSFRdas8ujKAa9daJG9AXDQrNgX8F0CP2MCqbbgR9dlkkmWgkMt7BebksGnDjl0RehUHFNkAYgkYxYu7jDmV2GSbqIsnBK4V3HBUe/I4tkmOrI04dMJXnESaEJ90IdGEymyxZtRcuKqZWsE3pS8x9g6tCd/MDOT0OoF1gpwFjfZqbOKaJgbOhTKiAy9xomvNJDOdtcAL6JZdkQAEfDdLrYsMdkn5hNPuOffS4ySMuwd/oJ89dKZVYSWrrdHgFSUiScIepgDkspXtRKxRJOBpnaXWCicWfVCWyTwvEbwjsiiZy0/T0yCuJiabTX0Lsv18cBLigTCZmlSGbiTKKDoKm+KInt1TXOz+8yesQ5JkgE9FqHTwJGCOlyAFPZD8BMlWwtMl55z1a/aGlxa1ekVMa18rlTn008CzpfnpVyAHccqGFQ45fIS1ezYLqGTwMfjWUZBfIUwRVUmOpGuEhCO7d5T9iK9ysD/WuC4NoC0I5QUSEX5U4nb8izX5RyTgC+A4HvQZKnWgV1qGDcY57UkALSkdB+phPvGHjtaA5nAkQbdUqxduvtwevj6XqC6m225/lWW+dtN0P818lqi4jA+w73MRhMDEMi/evbt5cd5gTrT6eYJsFEyX0tjtHPuID9WLKu3CPWyDnyrMwdM8dFCeFfhhjqDKhGMGgb6LnXgAzhPGUOHfXk3kQnNKYg89yxuJ8qluqKQm8YGxAodyLBh1Pvy3iZdmS2kRmRP21lHoQpOukuw+MxZwKPd1uJ4QJaC9kqFkTkU2xryXroNlylb/rm4YCjmNj+DhBfXQ8MAklfp0cQKLXHM6nlISxcbbBQrdWVs20LumhZ4mX2obFA+hFIGUQZHQ4UQkMi/KdfmzW9Hu0hI5XwhX32b1r1L4LSQwQd50LAwqrlQmlToS8xhS8W/u0PmZNKTLv13ZGPQte2uXbsza7x8veHk/MMTSLbeDWxprgJneVRVkxp/7sCFElCUPiictx/Y0Wa9UWwHXJ18+DmQGnkbOyJV1XS24JqnvvhmGzykkfnX/uPnufKPiHHHcX7wgBHT8o0MdmZwAPsPZrh0PFNLS2wgtTB3sbQI0EO02vzVyAJPBs1TOtBVO4mSUqcqAGO0uBYBJ/nwUvAWeeuTb1WiTFYeegO30=
sig: G0OvIBh4jJ5pdextl1tlmZHTU1zFjaXQ420OQzvaZnC8/V7nPoP/Rq13+mWyMLM0D2oB0v8tPuGrIsDGEuE/DQ==
---
entry: 6
seat: soviet
do: deal
prev: 5Yx5jKeA+64Dk5cuYhowNGBWY3AxvQI81L9BdmitJ38=
cut: /Pz8sWW32uazeFfmAxpyz700ZdqomS3Dm6JtSometMs=
sig: P05psKDHz6GkJh3QW7lysSCxBlvd7oS7Mppgxr+1Yy0OAYUmw70sGzz3eO26on/hjS6mm3MBS+DOkT+yErE8BA==
---
entry: 7
seat: insurgent
do: deploy t188 in tarinkot t189 in gardez
prev: U/DNzKAvJf2cRCAOURIdZHmYM7e3LBCjeb1dKYGXAHA=
tokens: Dj7C0zGIb+/VhBTjuZFT4i+lBk18Rg57aOqsaVyQ3j96bpbik37ljtLi+p5fwOaMP9qJfC/mipEOh2ak3HOVKQ6WprNQJhbngX1lf0wxfH0W+Y1ugwQ7BYvdXAmDMG8WOv/jkRlOCfJetFDp4yCOjIeVTlNUdCwxOm4/rmhKVhdGuub5Z042d92PSl0EO1xHPeI2sy/VUTsIwZEr/vWkOw==
sealed: yVfFHenKivSMYzC1kbLkgZvS4At1iEcA4nIp2S4NKJ25OpbR4sOWtkx5NqlZjzVbwZf9TfY3vDb6mGhlwABibBqHT1vRym/QbiEEm9w=
proofs: AAAAwAqorDWm5dLejE4eWF1pBU8JVfz30bk+QwJnvsTWVrpSCdzVKg9tvuZiisLfec8Gpz/SauySUitZIev4X0gS73QK+Vmd1jUChmtsi/WUh+CQaq9a2AYDJN5sKMfF4WjT0gDaGpR00VlHariPykfnbA3BEeZxZ+g+UVmT7ARQtDrHAav+7NzZzeTLx7DG6TWMnpjatQo0eifNIaqVV7Z1eEwKT3be345IYBXlRAt4ybxsPSADIOohvLvktD1+iFyajAAAAIAIBnaCxflPXfeofy8k5U3sN3z4GyudXXbUOYJf/DGkFwNbVwXpZ0t/kzgRNFjFsTli/zo2T4DbbisaSvu0IlIqA8JB0blVSGOU8BClRKjzgOe1ToKycxTX89VPeYq0m8QA6q476OKpW67gWgPuYmsqlfH4ArXXWZqSxU0UenfQJA==
sig: 3ffc8OTq/Iy4jzCdALqfWTmRmHqVoCJiVemlSxVAnc1v87B+nGwRVDRncuTEtiF0uaEmQ2s7v8ZqIO3LLueZAA==
---
entry: 8
seat: insurgent
do: mulligan
prev: Cs2XK+wGn9OPYGY0VExgB2WK9BoDo5SQXBcVQ8atqOE=
sig: DGzjrHoMy4gPH+ZmCbNUyIQVtNhzcO87D+5ofmSxNbJUOlhSeqK6XiACuVlt1TjkMMEVLZhLqbrCb4Jll0lNBw==
---
entry: 9
seat: soviet
do: deal
prev: B0pSwpUNT7skYIlykqPcy3+Nq9ukiUtbgq5pT79Tz+s=
cut: AnB7IknJh/XU+0WC4jbTHmaxPT2qwJFFv83gmCAcFM4=
sig: 84JI6VKfWh1n+pMmYrDiXm4Jv+kIr+FoIdJ1zxfvVf51PKUn9lMGifQJdyH8kFT36kFu8/3NDqlcJusbios6BA==
---
entry: 10
seat: soviet
do: turn for plans
prev: iIWuFCPw0GdDV0WP4OZCb6aqfakk1Z1QIpkaZQYjXC8=
cut: isGkHeTtDslnuseY69dwncy+jog4FMvDNbZ7WgMwNZQ=
sig: zthylA+YCMJuDTmWEecx3JIopKRfabGqxTo43C/dT+RqO9vyMb+RHclAuXSPvDxZpQq0ctE7qRwb2bdYXQ4sAg==
---
entry: 11
seat: soviet
do: resupply discard t2=card t3=card t5=card t6=card by posture/hunt activation/build-up
prev: RTH80XE79SuvsYRN6gkC9ZAGqu5HB6TGgykHegkFE9U=
cut: d4j/oDm9lAx6kfXFpB5bSLzRGeI0de6RuKTAiljj2uU=
sig: QgrMjuKVwCZMOAa7C1V4TvoIqtTGASjatVmVl23d/xOFB8U7otvbya284TSDEIg/43poEsb1iiE8vox0XTILBg==
---
entry: 12
seat: soviet
do: end by resupply/done
prev: sQ+B8WPOOqZxwFhbyiqH8F0+IVx+gjv9HGxXowRutiU=
sig: Hh9WhD46YXQf1+I3WcsKRXLqZJAC8WkgxL98ICPg9noqU2O4fVOecJh06H/gL0myBZ/GqT4FNTR0TQEZhB70Cg==
---
entry: 13
seat: insurgent
do: play t208=call-to-jihad
prev: RqJQnw84aQUmUdnj8Smqtvf8FN9zmbIzngHedOJJnis=
proofs: AAAAIBLsv127guQ64TpdELq85as9hPI1bTBo5D3+2TZLsxIB
sig: y/C1mPX1Z3zIq8VNKuVubzXxl0jhIJ0YMWj564BWQ917dRWzKE7+KU0wgd1FlWr+iFJgmLgwGxBzKj3NBo1gDg==
---
entry: 14
seat: insurgent
do: target quetta
prev: glP6LZCtzP3hEYAIZcadap6e3BBq3qcnOn/QnnU11CY=
tokens: 4AFYfGU8C+Re+6UXK+xBmgBShwyf7+0Y3lUQj87Jb2RQgX3dBydwGGIE015AN1+1KCjmc6ep4wnWLeia7XD1T16pAETlxEQTYF34lnQO3MFEWpy1e+ouDkF83q8lGRwMznSk4+LV9gDPRaNEmpEb7Cg9lfpx9Yw6E161jDyFeET8evp7daVBk+aZp+zlbOtDkJiAkp+1qtsIIjn+/X4sZGaKgOpgb3geXGUjaWY5iENTwWiyRVI1/VS3C9oJBScMTJrjqzWQQdLz8yjiG561NKSKwU5Q+3bI0VM70CNqpRFSFzfN4m/P/Ot2gS80U7wRM9v2F14K5tZ4Lhs7v+E7AQ==
sealed: I/rFkh8uDqW622xQmX5Bcmixnqizw1Nzfj8VEGJ1x4M25UC70jvNyLE03THKfeiZDvfuo2XzFaPlKHpVEMiEQyPV64MHPSs+5aiNdhLo31Y=
proofs: AAACAAjcD7SkXqs1xcZPVo6MDGb+tcJhbsqEptsulO+q69E/BJgK8J3FAoN+6fieLmrDePsFUozkNICsRmxCncJ76R8FYcIYf0OcXg2ZlAo05WqA5P8BYAa6gJMapTq2ETeR+Q/8TJ6r8d5ats1Qod1cUqOSXiDK4ihjcSoDmFQIj8vhCABiz84mr0tX+jYreuVvs5nnYwKYBHzX+8mOTbsqoewB1hfKExQa5EsD7vUsH29zUWuXSis7FX7ebSFT1yu5FQ5877AQ1Kw6yN4QYBC2aLU3mcFK7WX9mJ8AgS2Eff4gDykudr2fIlb/3VCxJDqeoHWUB0+GVe687JweU356xCUEk0ypIIfjE5icDTD+RHa7x8ULrEivGcfOGXcy1xMslA4eb0oefNK3WJNVmnNo3f0hdajDmWzpdW4dAPTsJBmADonUk9P+yeTJCP/CJEJWXR+6Wq26G/vEJ7Rquz3h9ZoGkaYK+nWokrg55kNQPA0efMI1lF6KL3bvKKv1Q/m2KQNy5BNng7UQtRXP/WgyGKOrX0EgctF9gyhKq5P5DmG5CVjXbQF9gUvrA0oVPN1wa+PLN0IagvaEuA4cwNej6Y8OjilX3CAXTL6SPsrh8Wjz4NG7OewZs8LANxa0bglb4QfYrv4Tni38oDokoRGKPbvnOBMoRi7rbgyQtT++K3QO
sig: ZRS7omk2G+jfB6UCxNu+31SieJzfQYbdjLpbZKeofj1Jr2YLEUMIItSdol40obSLYyem06/cpqoxRryxrQpgCg==
---
entry: 15
seat: soviet
do: deal
prev: glmfE44fU4H5ncOYbzzYKHC/vre2uoE0gC7ouJhGRfo=
cut: NcpoB33hRVr3oAPbSiXcSX8rZFzsErXLtnbInFbxysA=
sig: 3qz4/FDJvtvY99zJ8HwQbpNFOFuLYp+lAgfEYp3Q4c5LF6eDTD5IPqvUtEzg3U42e3NoKZNvcyPLxBwXbZ8PDA==
---
entry: 16
seat: soviet
do: turn for plans
prev: O44g15UuhqEsZv8idpW4wD+r4w/gxHvmdr0vC6cCM28=
cut: vxUYxceyhE/vzyrzNFz9webHj42bEG5KpumaTZ2j0Jo=
sig: +sT9mDmsozLQci4yCbJ4kg7QUvKv63yHlqhXLSD6XuDKD7eLbqFtrrk8GurnIBl3kMuylatAMEwNNbLPy3mdDA==
---
entry: 17
seat: soviet
do: major discard t11=card t15=card by posture/hunt activation/attack
prev: eKLXMZvmF0OmfKVQ6M0p7FGVUPnCPBT1v+hzbIEhElI=
sig: 4opWOI7WO7nkeBOMT8MtsIyczL5hZQfnoLcR3ikDRenyYpg/ckmkMC8ev9XPUSXBWqN+dfVTfpZlBSoY9agdDA==
---
entry: 18
seat: soviet
do: move t153 along kabul ghazni by movement/picket
prev: orHsiDHFwYNAoOLuUveXtsMccE5LjLwPMOY/cbSPG8Q=
sig: Qj5tGs/nzW3jWkYmc2VIn/reJ7wSmcTky4ZWfdzUwc5DXIjzGc9Xx5+f/1OuyfOnZyZL4OC6Eo+g2yg265B+Cg==
---
entry: 19
seat: soviet
do: move t154 along kabul jalalabad by movement/picket
prev: f5g56N+PBZgO7ZoUvXxIzjgTPbhC4zKtX7a1N4NLuaw=
sig: HGh9fET0pbuGkQZ3aMlai57Bc0dT6AeaPC+yLlcBeUMy3Hxg+QaeRsuY66mfyb0u3hceWCtDktmdnw5OXXgIDA==
---
entry: 20
seat: soviet
do: move t158 along turkestan dushanbe kunduz by movement/picket
prev: 9wDitj4U8wd6+oA18sr3D+ffKRciYnB+dKPiJdlcsOo=
sig: weUVPHhQ8JjSjMMJ6tNmo2A74rLVXO2fp3objwt+jSONW4IJF24/CuUV63Djch8Nd8RJ3CMacldrUJbw3mS4Dw==
---
entry: 21
seat: soviet
do: move t157 t170 along salang kabul bamyan by movement/hunt
prev: NbyWl2Mr50/GjQj0368X1h1IfILjPXfWGoyq1Djyt+c=
sig: jbCsCM7tDARCtvYBTJbVjslnjDKD98Q7z/GQbmtOyFi3tDBEMwJ4evWOK8roPYTb9Lm0r8vzY5Bi0pt9Jt3vAQ==
---
entry: 22
seat: soviet
do: move t155 along kabul bamyan by movement/make-sure
prev: cnvQc6MAQoURVNt0dp40UxpPvgIxVMHPQ7Sg74lfacM=
sig: 26jIQRFDvRbR8o/nviruXrqaVj6TkjI2mmse6fYDafOycnPHJ4RJa1OesfCL3KtfRsGGqsfHOB0lFwM7jEqXDw==
---
entry: 23
seat: soviet
do: move t163 along delaram helmand kandahar tarinkot by movement/hunt
prev: qEpLWQDcsZZlJw3sOxcTDgzpK5prrjG35rcsPdn4FmY=
sig: roMWgkWknFKEvx+YiQzSPmxo+xqwfe6FDPc89tSuSoY2PWjQ5X2g8HRdnt5WLWB+PFBYyl0bF8q0fK0YVLikCg==
---
entry: 24
seat: soviet
do: move t156 along kandahar tarinkot by movement/join-the-attack
prev: a/FG89SlT5PjZ1UNpTApxMkqXk8O9eoQVyLtjZnf43Y=
sig: Y2E3J+2ll1+WUU70YEE2UAMoCz0+577eINoLS8UlnUXPrK9RV4OYGhuP7yfNpU9aRqIKbbCCgbyo6TwFWss6DQ==
---
entry: 25
seat: soviet
do: fly t217 t218 to kabul by movement/deploy
prev: 6gIDczLsi9DFQEN8Fl2g5eLypqm4TPs83kTeQ/P+6wg=
sig: R58vHGMYNaoAz86rI+g2ogmsnWUWWjSAzmKcWoYBzG2Qey57ger/yl6GsA991pIErDEd4xFmvNwN84aoonh2Cw==
---
entry: 26
seat: soviet
do: posture t168 by movement/dig-in
prev: 3kV05AgwAZtPrEc8wJO42Y6qVW1SxJHE6Kum8PjOTPA=
sig: 4pq8zmLlC7zYnZaZh24epgXSQFbLzmAfD1tHFrCQ+O6ay93KgvD+Y22XhqfNfzH0QIFA4WsntTyIkJ3IomdpAA==
---
entry: 27
seat: soviet
do: posture t167 by movement/dig-in
prev: RWI5Cvl7PxV6YtPg+HYQnFpijqPJyfMG5fOuABjrHXk=
sig: MtTIK7DGnqv6IMQPp2bVCJiEx7T64Oig2tydrbM4eoX43bJXFOcWhAXyyp/8vc3Ozp/2HPoiLCY7fsTRSt0eAg==
---
entry: 28
seat: soviet
do: posture t166 by movement/dig-in
prev: /2S1ULdsi/XIgck+kSUq2vri2F+K1Qf4hs/oXqId07s=
sig: KxMEN9jKoAeWL6T8W9mkO7HpvaEX6ir4IZGSLc3OhZajkSydCuM170gTIkVN7fQN/Dsz/yHQSTpNNcgSCMB+DA==
---
entry: 29
seat: soviet
do: posture t161 by movement/dig-in
prev: N+0/I78mYORuA6HWwtLyLv2GSqFJBBHKE4e4uDi+RzI=
sig: GY+D/r17J9Za59nFzzExk6FutLPLV51C599R09oYzTjXDymTsHfyhhTjDNgXmDxPTVfTPH6uMZUVK80P4R8FAw==
---
entry: 30
seat: soviet
do: posture t160 by movement/dig-in
prev: kdZ76xErW0DgX+XtNh/JJIZ+vZ4vpWzasTcMVry5DjI=
sig: 6xs0hm/4PFl5t1ZV3nPbKO988f6ZveInR68AIdH7W1X1ru7nvEzFobC/h2WDJXQ4Ie1foVzhCiqnbPhv357CDg==
---
entry: 31
seat: soviet
do: posture t159 by movement/dig-in
prev: IJ6Phxe5jJzPlexF4ZRIrucihjyafdQp2P/2Xpt2Zmo=
sig: vfXXQbVQ39f5QXRaWYBWx53uXP3v45SE3al7QZOzioFD2YW9s1R37/6LahtlM+NrW8Kx0cfccR/tSdxt9R7uDg==
---
entry: 32
seat: soviet
do: posture t165 by movement/dig-in
prev: 88Q8ooPVnUX2kHl4B2sWbb0QSOJYWep3ZLdwzmN9yPo=
sig: BpEIUsRQjs9wQMtduktCJFrzL4Ye1nNV+rtFHxHXQ4sB4IqBMQZvEoEhlFq4WuGEAadxCGz3taen0J3xRDA7Ag==
---
entry: 33
seat: soviet
do: posture t152 by movement/dig-in
prev: eJkDJ3hsCZlw/3nvaLtCT/6CDvwLvJYjMP8DqRFtSTI=
sig: jCRapdjLUO1hn6TwJj7RYljRZ20k8IQhdAYhYKZsgpbxQlZTGm276dwacvvT9J4G6Djljpku5QBpX0XHPBlcBg==
---
entry: 34
seat: soviet
do: end by movement/done
prev: wFWwF5Ab9BJ6KvxgvjzPWlHjDYjizICqX+ZykyLgRwk=
sig: cOAisnV5X3RGYJf0Y9/vnq6AJuJS97uZwDYQKIL88zGqjPFVQr85xoF0JqFI9AisMCsi9NIkvGJ0sZ9YCpu/CQ==
---
entry: 35
seat: soviet
do: fight in tarinkot
prev: pAwU6pZRr2vEEUefZ1JlYlWUcEWKZVghGO14if6R4gU=
sig: cfNnWDqWjng2XLuYIBmyrJ4gu9Aq7xuAWfaPS2ub9wrbZhb0IOHUaPhJVTWlBMAxyfqEG3P3cix7st3TtvMDAA==
---
entry: 36
seat: soviet
do: turn for t156 mobilized by battle/open-the-attack
prev: 8d7aDaAGO3/kCmxo9st4Hpgnym+PZ2UXa7FhlJ5H0vk=
cut: bXeU+iaetpVCILIXRStTsgM+vWPdmJXDYfV4STSXHZg=
sig: zOCCmkBACNovNZmmap/rbFEX8A4KD0h0GHdfVWADhPf4aNMcSXHA4nlSG1hTkLZIncMjXxVTPlmf6UOu26wsAg==
---
entry: 37
seat: insurgent
do: mix
prev: MfB1+5DAacyu+R54Y+TWvw5lMLA2jXn50vsuQ7B0foY=
tokens: pCKLLVuM2AflGm32o+s8D5kIWatrQbFEOe2gysBGsz8cR8+GmdKFNk+L/zRJnGXvpxSPF/ojZVq8ABbYCLBCUg==
sealed: RrwENtmS9VC/V9Hv11Vu2oJXLUp7T+5g7gnLd1xRugFXi/q91dX9IDktJnyGusqUUI/u8+zVu5To2k9z+FDCjo7QjP6tzosXUGk=
proofs: AAAAgABMamyuKZtdVDJBYZ2HfPL766OcjRr5OYon8VkNcn8fDILd2GS4TGMIaB9n1Yl+VFrBUaGfN0Ej4OX8Gd/sMY0Ld6A9YGffYE+XmBPryYxZSUj3Aw1e61bD6VQ8Fv4HCAhiEbNWAdB6tbRHknZUeTArYG50Urk4Irg639RJXQPn
sig: jgydf7dwaQmJGGwq4lGKLU5dTYwTCiTtqLZUGrOjLeTHZ9gfdu6pc6FvB2cob77tOuq/3RgJpbfDeX4HsR9jCQ==
---
entry: 38
seat: insurgent
do: challenge t200=defectors defector t128
prev: 1FdeDtzut00VmfVVfA5C1d76mvBWuHmpBJoPh2XXlxs=
proofs: AAAAIPlFIuhr6TujF4nhOYRQXY5ESuguVgHquFCZhnHGxkgB
sig: aBfsyPdRdr4Fx8QV2yUDgnOIOjDd+rkm6XPEF7L/5fCYRt9KT+N7CXZsrfJvDJcid8THuiyLElOB6302taoHCA==
---
entry: 39
seat: soviet
do: turn for answer
prev: PqQqN8uiJUJFoOP408gJYiRPy+xRVAj7bE35f7iOcp8=
cut: 8AowtaFtvEbjNsH5thKUzPsa9x+NPjHJFTY7FdB4jMI=
sig: BiG6KAj3nDTUhhxfFjDW/UE0OQcDezosj8GU7PW1MXJ7H0sbZYvJe8hQfkX0sHJyg5KpZgtD6jNyEn6kdcaNAg==
---
entry: 40
seat: insurgent
do: commit t215=lashkar/mobilized with t202=lashkar
prev: J5UUu0MxvoYQxA8p+N49IsfNOwYJlkfNXU+0JeXm0Go=
proofs: AAAAILJwCgYqVZvRU03iBNyP9E6D0Ujv3Lna3FVjOgXvF20PAAAAIFO/hKV/4BbvgRyy/KqsZJVBd3cPytBzmGKZ8vTg740H
sig: hkLEbI9l7oomYanDQHON31e5xGMLM8OgpF21YktO5RCVnCj7E+dQH2CHas0AyxUS5d1WzjhWOlhKvZwMLZmxDw==
---
entry: 41
seat: soviet
do: turn for challenge
prev: m0apKXOd0/0PjR8ewpHpaQGjKVziN+/Plx1heW9B8OM=
cut: QFxUwwfJwq+Tj7ke65V9z7WQU/FjjBr00dRvSSmI65c=
sig: ggNDvDVDllqNM20e56ny7MWDBI2rf3pbuEGaa0d2lMY3z63IZa+oZRou9DMySU2wC/YL0jnU/6xc2cudT700AA==
---
entry: 42
seat: insurgent
do: pass
prev: HH8WiNgn9H0z9CyXXgssNkJbaJkCWEBst2jWSvHskwE=
sig: 2m4Tzc7rNodOU4vR9+xCZrRYY9F/pCc2Zv+DWK9+gsaOFaUDUWk0OsD8dgmBNLSiGR++O+B+VZhb3nazdueEDw==
---
entry: 43
seat: insurgent
do: show t216=lashkar/mobilized
prev: i6msG6pNPjPKLBBw7H51yhr+jvCvLemZJXXhYYB3mQA=
proofs: AAAAIOm3wx2vZ6isWnnzGVUguHqWEZgtWBxzsBG4e4bVFYwE
sig: fNKr1UZP7FFrK5rnJ8iFYU5NKfFG79lCUy6Dg+O4PgBGHOUjrlwA7Cmdq5srEpZHPCe5TxuD2JsvpxP1C/X0DA==
---
entry: 44
seat: insurgent
do: lose t216=lashkar
prev: kYb+U233nT7jvhn0E0YQZSIfIIFARlwm4klGBQLL49U=
sig: zkzNplR0McD+JG0eLb/keQ4d5VsKCYmMq6hOK6aYKSDe44XmKDozAvyC5DO/8AMOxcNv81mYBuZ9Q4eqadqeAA==
---
entry: 45
seat: insurgent
do: retreat to qalat
prev: tX6DaUwR7UlROHcQdbjNqp5nWl+Ij0Od8pS3nXWzqTg=
sig: cCSSyxIG6RQgN9Pzr+RT6R5bKgPFdAymf1YgCOxzPfu6Yu0ZOtjYWNhh+k9gB5GBgpOhX5uBG4YCwYTamAW/Ag==
---
entry: 46
seat: soviet
do: deal
prev: 0xSbVh/MXGejOP1ey/xqiizc17MEKh4L/DQvx8/e72U=
cut: 3yxjnW1bv631bAw+XfSy863F7zqDc83W870lLUEvueI=
sig: i9Fg4wnJ7BIfSaD2ztxIJpFAYUwhM0TJ/XsCvXHj5AN3ytpdXiMiDhxUzPLv/Z7AcXZ9dIWSdMZpLw5kARGsAw==
---
entry: 47
seat: soviet
do: turn for t155 mobilized by battle/open-the-attack
prev: vYfVff9trSA432t+kqAEj0vmxzZRT/gngCWaXCMMlGg=
cut: 5gcfsSABx95qy1XL8xTzZm8WYZyU3+qTj5AfUgjvoiw=
sig: WBocSqMiBJBa7GKEviMjlLva++FvpnCUzEIiqHOT7KVeA8h8Cie3mLOs69PgpjQjIGb2HgWrn99i6YZF28TnCA==
---
entry: 48
seat: insurgent
do: mix
prev: 9MsjrZy2xDmEME/ntiChPTRq2Z/pwD0rj6vl6jP2x2o=
tokens: VLYS9J0elKqFYJW6zVsOnoWzCbQvILva33NByZ4w9gvGt+gwfHmINvaUOgsDJwPYe0VdNf6AHgKfrfSh8Wa7NKiRYL54k/n6LrlQ+AaiP9AgLuUr3lElCw3YjJA2x4M0pA6ZnnfH5RAx3P97dX4WG9D+AgnUhZd6HOJ0xfyxC2JmrPfG26gy6aQc6ptAmPOKA/jbS+dhk5PAaqatstShW1xo1A3gd3KMbxaUt0ADAFq6qXqMIV6kQIiOGgCE++gA
sealed: BStXDnM/9eMQIfR3NUpOMwV6weoRa2oVNjF3cPeHrPPGEZ4FRQ9gdmbIEWxUyMm50Si3kjMVNVTfF2gL6WeUEGdT2eul9cjg/WmuSeyG
proofs: AAABgAfPAFapHp1BSyK58ZVk6nAnlB0dmOPuOS/K735txfINBGXqZEi3g1CjNpsoaNlTlnwRghND+qW/nV7trtjVFBENWZ8WxeAl3pIGgzi4GpRpiOJgWhBFcmtJyXpm4ho/lAQIECji2JyZSwJFn8PBfpd1EJX5SeBfjD2MD+BTgk7ADWfYPeQk9Vf3gqOu6cTJiLGWJIYTj296JVFKtrir+GwKgZLfZzixR3iCx/H4ztSyQoAKxW/B/D3Dm6zWliiJWwIBJGP6bzu5X2vlRob0L4bopHyEUhDmjGLbxoqIdwwQDfA12iMPaXolN9H5HIOLIUA9KqHDkVRmnQgUWP3S9pAFEgrBP+LG4zkctg2Zwv3i56KyBBO/QUYtR8j64mWtyw8w4Op5vOKJJUyC0tvsJw8RukupzdZSECbGVdOt9oXqCfUl9Zh62JqypjV3cCHW8lvXTNFgxQBGbm9MdirHmOICXUjRICjFWc57hCY362f5utuyNKlnATjbsOLQkH0KhA==
sig: 3TpKWZftJkimTJvsIYiyciu6vuSV4ccS0k9nUUav09SSlX5rqnv6aijbXBSBjO1dv84eJjY1fTg8Kmaukek+Bw==
---
entry: 49
seat: insurgent
do: commit t191=shia/mobilized with t243=shia
prev: KZK5k8/eyZ0etYOB8UPp0ZT2zH4GW67/L/S82LGSEaY=
proofs: AAAAICiV6STzj+iGFuPi2TaNMHwKhoqiKKxEs+kfKBTsxlIJAAAAIN8MoVampasya6de4ZANoulWK+0g5KgN8DqWS6ynnJ4H
sig: GFp4UP548NTUOVuf8680AfN8270t4siTZDGnUogfDZBATVzZuHV1zWaoXA85hcI/WsVn1MriK95VGcJWG4pQCw==
---
entry: 50
seat: soviet
do: turn for challenge
prev: cEEu6I4XCvxx0S/LahtoI8J6JEiRslyfZASnrbd9CNY=
cut: cRZiJj/ru/+GzhHjIvDcEe8yUYPPrgKHQy08aO8KM5c=
sig: 0fYnQBQOnlyP1upeidLV+9I0EFwj90lzevqCxhvj25RwXLsDzlV4vRUSVUXXGbnYh+X1Dw5tkXrfU9IH/1ZjBQ==
---
entry: 51
seat: insurgent
do: commit t190=lashkar/mobilized with t242=lashkar
prev: Sp/fJYh9cGtlioVv562qVjPXxc9ugpNsn/rJFiwjdcY=
proofs: AAAAIEAXVtdK9DRlaRo3eHGn7wgEQ6S+GKCbo8T78wlP1cQNAAAAIIEhqOEtZOTwWoAKk+2recBglYVBcHAK9Ms0y6o1Y/IM
sig: wkr/hnbFS06G2VOtc0j2agLmm2PNpX+jcbDB4+N+ZEIQoYCQIRrSaCxgD85teNUIX7YaV8o/+xN/6/zo1qaxCQ==
---
entry: 52
seat: soviet
do: turn for challenge
prev: 6FT5vnUzj56DZWrpeqk+yw7of4ff1Ua1ZzR6NO7yLx4=
cut: q/1vWAiSTZFCqw/BVyD8gttJdxyKv75NpfY6Wkru41E=
sig: 0fzqBncJ2hs/T9ELawlvchqnTKSzUrZq/Hm85lEKQsbBFYVg4XdmN3o8U1VsaFIApc+QkcWiMiPGSCVFnvVBAw==
---
entry: 53
seat: soviet
do: turn for t159 fire-support by battle/fire-support
prev: VeU4yHin9CUBX6/UCCqXIYDrklnkqjhkM7g4pM/01XE=
cut: ASiCvHxrZyqrs3LVpv24yPIVeQXKNvx6h+yFkiSnkmA=
sig: qE2LwLgurfApYtJs/Uu66Cv7F5ibonoVX3c51ZNJxfl0FHeA7sq7AKR4PNtfVBvXTyHfDAIoCoLsqhqE6VaGBQ==
---
entry: 54
seat: insurgent
do: challenge t241=defectors defector t128
prev: uYzZA+PLFaZZulL51QLYQMuU4ZOEJT7WhoaMEB4V5PE=
proofs: AAAAIAnDHSpK2kjfk/txw5qlF5FjJIyCcd7MmY/HQvenNQEK
sig: p3vaIbON41kfzZKbHa5Ogb6OZs2nv4Dk+1UMx1v7KWee1vYOOgeDhnkP8eh2kPJu94bHJchU9e4RH3VP7uVSCw==
---
entry: 55
seat: soviet
do: turn for answer
prev: t634lgULUJHny46EhgyWHqY9swgOcx998Yxu701mE9M=
cut: 3xImBkRWNO1TmY4F8YIZ1A8F+nluTVd4f5k9HZJZyu0=
sig: WtMUEXitdJ0UhaXraPwV8hlPqStQXbPc2B5iIUtjsVX7PPwgIv00e+Qz0JKejJNO2aEKyRYSfxnAslGF3WkKAw==
---
entry: 56
seat: insurgent
do: pass
prev: K1UVsV2h76+3kbxz/2TBfp2uCA/yalgkhNASOf8UGAE=
sig: 6ighkCjrAe3109IVVjf/gk2m7+KMz1MmxM89AeT55AhxkWArK+EPAsQklccLLYFIQGHudeuCbEuDpbk9OvyoDQ==
---
entry: 57
seat: insurgent
do: lose t190=lashkar
prev: jhz/XWsMm5PSjRMFCIj//eW9Oq68oezc6LBSwexAg9Q=
sig: ENRfT4UkLYlVAUM168xlJNSoJvACcgjDz5cpdKZLeYHcIAv7CZcJFqCycQquXeQ1FH0Z2szzl52TbMyGLwfXDA==
---
entry: 58
seat: insurgent
do: retreat to salang
prev: 4tYSxWcPNw2saI9ltenXV3C9H5AZ3G5kk2Rjxipm8j0=
sig: u+gu+qMlMEazxNFflOOFCKCQJsXSxNZuTNuQL9EvT27ieLB4HmH47i0wdaClqdE7Tv9LisCWihW40gZIGvbPBA==
---
entry: 59
seat: soviet
do: deal
prev: 3SnHZDhOvA0xgamZOma4hVhuddQ2hFRe81XKO9e9qys=
cut: AMCPMBG4qdj9QkhgDR0DutdFKsrFdB4TWruXg7WkgCg=
sig: 8Uy61vS7VyvyMD+h4Vw2KzhuuhjcCMrfD7bP+lWHPIONN3y6NfK3nhK0i+7YgYJ9OnrGu+B2BTJrYS1BobCTBQ==
---
entry: 60
seat: insurgent
do: mix
prev: zlN9kGYJCKCp9CfmoQ/iHHsTHNp6OelZx40zsa0Tzxg=
tokens: +j8/MsA53aojWC6HHN/iivTR19arL2zAxeNZNkoEJGWM6pQIoJxd53JBiUIcT1CMYn4z7N4JPG0Sen2i64yQZFAQmFIidULx6Ky/mXP0DBeBr0KdjHwk6w9mEbLMCU4t/IMmZGwIJ8RCDjh5dBhfI1YJ/HldqawUC9Z+fT7TnBLkldWLwrYfCa+u35Z+miRgey+YxM1LW2asGiQrHdA4O2q6SHfs0F4TrOcsqwqkKoD7hjULF0FNYY5Yw25s3PEehGVzTKhU6xh8t/+wP+aS5gmD3ReepEb+qvk80KUAiws=
sealed: HiRIOvExjxxbAHoUDgcuC45TOZiH95VrbI+EEvM36CWSYYE1HfwfcZlb8QeE7HG2keFiMdhb8g0wEgfJWzkTXW9VfKSykqRiPN1FXKobbw==
proofs: AAABwA5FnQc6olmDcqebzARu+G0mZVo1n+KzLCxV39HfMKoLDbZE/cseFoj5RL0uHHyM7BDe5NUuuBHF6HhklL/w/tgKONPpU6Q6HO/D7D56Na249JpnW+lJZd63bt8BzH1KQA8EfLjySlqRsxEDCIl8UChdTuVHqiYhi0yBko3pY++WC0bzVfnkYQ7aYnPJYa8T6sh1FvNPohKeyGpORYN0b00Ns9shvy9g8T8//M36s+LpYsH+rEmpEbDjtyNS/1wwZwcNOn9DhQTsPYZCYdmA5UenIuFyzO5fWW8+7Lm1ORquARl93D5eI+Ht9oB89v6IcbWw7O+4RCiPe37eMZKEOCIHqVYcfwxk9nGlo5H5VE2iJVl+VsK2lVNtu2phMISvWgTH5DuMZauV+7F9WrXVtzKNJYFzrDrtRleNIBXgyfaZCHGx0BPSTNUTm1davD1wPi2kPaYui30sh5l1zlPzK1ID5dKIIenUUPmR4lI/r1TzlCWpTbI7mERQEs0sWvnLaAW3+M+sCGvSOytLDp1791vXYmmO8YsRfHOEC7pR4TQyCnUv020W3GpU8t+bWZvFlKrJJTHNu3dA0/TIlM4+q/o=
sig: pgW4/Ppaa8bHwxHF4KPhvBSPEkOjnNemEd6oyrujKhn4qsHf9hgFVHi4LCARwLkdXAWI9BrWETm+FkJprFQ8Cw==
---
entry: 61
seat: insurgent
do: resupply discard t246=sunni t249=lashkar t250=sunni t251=lashkar
prev: faBivnC/Wxv7lAiHw+tAK5VH+c8AlxseovXe83FunN4=
tokens: 2ptzmT8/Tr8g7/O9IYgFat6rVGNha6xo50YHbdLIzTYuC8vaLX6sv3+3yNycPKLp7wZ5T84Pz/mS8BkyFN5mH4TWUOI+d7BOwYbfhXMlwaDI9p2FbH7Ct/enFy7gu4ZuTjKL0Ae8iATUbyoikwE26BO+fz6wBgE0WNWy8iBaZXYA1M3k67Z++yRXhNrGpsHwsY+mLyPjtylLPw2kQFV1Hcov8jT2o78jaL7o4Bsq+/3B3bFWIhIgp4vChmsShJFr
sealed: yoHv8SkuHgmfA+r8PWHKPi/CkNJxoTOVGWmdk3jg3gc2xEDDcQNhaDy5NK4EZfuXp8fcQAPbvXApifkZZrhlHPmwgXnVT2ngluWF4on3
proofs: AAAAIPKiT7pZiw6DcebnZyqc9bqIG8//AXPf/DQvWHlMLmcMAAAAIBJAfIBafGzJUyIJgBzqLCHKOxFV64eRwJMbVNbUWV0OAAAAIOs6kU7q7e1YWwrYQ9Flkda0+3v9Lfero/8uWtDXpRgJAAAAIGBf63gGZAeYKt/ux6USAQ3ROMxmaTxc05TU2sbH/bIGAAABgAm/62tPWEsFdcBi91EZHmJsb1WqmtornAaJm+ADcuvxD+a8zuMcPHg4kzCz4Ey5/Wfb2FKbHwsIwqGe6O2cJ90OT7U+MKC/jpzzgV0fxGwbP6zAu/CyX/huOf2bs9gCDwHIeBWgdr1m4NVb0LJWFNB6JY5eFjtnbiepyWSpFCXFDmKwLkFDF9FwiVwxoXwb8F9kOtMFE+hp8ewAEicrQysCcAb1b38nWcrG+ytlludgULX6Qdq1Iw+TE5E66QgATQBdCFcIk1EC5iVCgufz1yF8n4reWZhjXrHhjNdOphkxC3E3ZS2X/yplkkxeWNT5yIqyK75ECCPcYIWd5ww0zR4I7jXQ/E0DAENhQfqdIZnY9bJ63x2WqnyyIAEBkkMMggZbxiyijFcESFDnNcPtZej846/P/EqZPLhEHRJGIO/7DertWObT80DtPXogCNJYeQv5y/wcJsPd5vxRcfpFpSYM0QZPPURE36kRYVhb4h0jGY2dqo4Yd9YnvXYfXA52pg==
sig: iCjY0ksbUPXOWxOQPhs36LU+yUeMUiuYVizagRl/zX0E3UVMEai+w6erDTNhae9AmEMXv/kfNJKEORmx+sBNCQ==
---
entry: 62
seat: insurgent
do: shuffle t172 t186
prev: NBT11zesaagjCtUE8KBd6D0Mcol5q151bxZvqIM1g7s=
tokens: yvwYFgTowaatFc/MDfj5krHYZkGMSwen7GFzyAhaLkLETW0vGZ+rYPBxVL08j4VmsZa+qninhNJ42Zcln14kCAyyeW0cyycJ1goIkqFCrfy8lSJz/S4Ypp0z8Kgg3dgYUjIuwy3lGUPCurXSk56wT5ytuQbZcwd6XTSuVxvBO1DkHN2soIJcO4JwM6DG6ae4lN2cnKwaqDhFKh8bT0cibn5r3TYdfNfw0oveqhT+IXnpYiZ7foTCrDClNWjIBvUtrqPGFvFWZGGa+tyKfGyvKMiHR5HpSdpmI/1Ju6qWPiv22JsHRudh9Eh2FofHfuWPnOD44rWp0I2q0WbS/dYnFID7o2WRp3+A1XQgZnWYkc14a28+JG/lW1oal5wuDM99hDgCR/gIb4KLqR06jSLQupjF3blygYSjQT67uOQgwSGomuUtnNZOFeElq+t6QAlDagej/mjXf6NTRWLb4CUDRIr+XNb/+upvJPgNal99mDUj5LwNSjL7UOHqtq4QTKApQk7CSDTsxdNG0bOcOOVeaZAhnP7jCWBykonK8crcZXYUAUF5coAF9ihDOXr0FiRoJjrVFyMtyYhmn6WcpvU9Jf4rvwBegl9FE9s6p5XFwqozzXI4KyERyxZxsWkSrNoAKPw7H3RGJqc3TCwrUwyyChb85EsBc89h1YKsZUCOMgsgGc7DBuQhahZlME+I84OTT3fYmwGVW2xZCknJeliED6Dy8xq+AoeTdGBcEU9NTyi5llvrMnuSSytSprlA63gl5DdNKJyf18GbQvbIyxI4a154N7iOkalCP4Nfdd1RSyRMHA1cqAxiGG85yn7mTn5aE2Avdw0Xg/TuQhOk+eedDlzPrlvrpEy5nhe4Cbj+5o0MUQSj/b80FFK7As+AYu8mPPlR2TZzYgu3JVi4ojL7uC/KYWXPH+Lf/I77SQjqDFasAxMXuf8jmqcha35SITTs5QlLss9QOk68d5oupDWCfHYHm7GG36++kslECn1y4Lt0jAA7W8vNIbX4fFzJ7LBdEqZLYa6KOp3YXDrBA3zNY0JE2S6Th4NLY6sbErJAuh3ICCdBEyE6rsCFa6TODHR/PtkTN0IGdwcsi6qnt749RXIUEtlUg9ZV4OUL/nFMBw0XYQhRoqZTCWZor7yc07lJRDWTXQ9vQoX4EWD8Y/r9LTXnEES1Uxy5hlxHnxTDlzl6wl/TypM0PMwV8jDxVD0wRyXuTRmdzrpFkMTXDQZ4VTzgTDOtieLk0g4oTBkroOqPIAOseypl4PhePqFUkqoqjPI6hHNXnYtcdwkL5NJz/Bkn0F41rVqE5oUQnq2EFxIynW4elFifJFnChkHswdyjYEC+dN1/CiaFtvwSX7OZKBTuLRCJxSuJfFSQl2+wND1X42k6s8PbBiBITN4pQYsArN/9hPADifKe8bFBHdSVn3bpdirPhmbwbMV74CEztHpgHOo6GGOLO2HNrEYY909m7PvJsq3VDSFLuMQvqZL7HUhe40Vvg2/GTLsw4kSJFkitiN5YzOGV71CHknAyPu0KSF0SCg2MEyAr9wWjbrV9kvUjs61UYXoARtuiYxRejn1yY/nJ+NRiAngpQtmPEeKZCfEFj6fO55NI5yI1X9YPD2YxBN8otX/UAfGGkJw1YUQuQ9mUWL3HBr6yD+EV0dYz3uGnZCObZ3Uv0Jaq19lgMwg3/S7wuw2wN+55Beo4fHfgStdnR896BlTWRZFeJDYLQa80T3h3S6rErlzJtvEeX7htq1Si+9WlrskTo+VckrKyxRWIZMdsmd6g0TlA2mx1elKfgr/8nM22iTMTCwBvquIXtBBIOb0aQq5XFMoOlRg=
sealed: ZXuey0KyDlP3VGZU2x2UkmRB6FV8qGTwxQ43GdTXBQix/TyW+hTdU2TNUGtWSSAF3JUz8ESw4D32b/VwpqwzZCoe5YojTVYjrJjoRVCdy7ACQa2X8cFko0IK75Tost82bucK7cCvtFZQih+tcnDu0enDBw==
proofs: AAAHwAyq1qaXdsE3QDgXczx5ueMwO9hOvSq7Fj72A3J0543ZDW9NMN6tcYqIMTb/7W3oflaWF6FnrlVtgMvuaodL3AoGkK9bQr/WJwTE3oY+z9g5Er8wFICeTXI1uLA7O0i/rwq1OUl3mgB2g7MjVV4dJ4Wh4lM8Yxb5qZZyBqH5dBpzAhPZdbfPSANMd6o+uFAR5Qx6vQQpiWs6KoQorLrkwH4MG4B9NJkWtG3X/7pAYpJhuKkjku6Oc3GEId1EUtYluQWKc9J2IYzhg5ekxEh7X4+nREi2ru75gv14T/llGy2JAoebDPtbN17RwtjI8h7gA3HGCVLFzKg7zfEc00Jq9J8Fuy9nS44qkutU3dminL72srBxT9JA3CXMWo32Ng82LQL7JagNnISt9RCOZC2fD2b3W7X3Ld/ovokbztD+yT54AEa9lE5g8BupYk0mUTGN90acWuEP7+hU1bdz4uz+0FEHI+fLwNcLHm5gFvpMSAUkJHYfXIxBh8BH5AVaxmofNwZ1mA6dkCm9Zlkt85RTFfhef5/EqsrtxPkoGu95FRPCB/ywd3GKEInx3rXPPdtRasSJkLvShQA6vUD0mek/VcwDjHBKks/F5R8hhu/TAnU0fqMGGDT5+bWL+2EgPl7P1AQwMWwLaVR6hhAbPn+luC7A/ckcvG8bjRJMh9B5TCfEC54n+IHGQIiui7zN+5LD/ZbQiaTqTeW3ucHjOrVIkLgMfoGMVsKi/7vnLK7/9CVwwJB82fMOMYk33qADOQClugCTY159vVkWiGimmavo1UtAkH1cKdEiWS1jHN4io1IhB8Cxu2B0syEEcrQRfyYp5i+e75K2XLCjAhuwacttEUALw2iQTAatfhhqDRdvTzW5gqRrczmurFW64zeSUfqK4gD05KbzRgZQUdLnv5hDX92/olNd2pV8z0QiRwmwrdjYCteGc6XQHgkWOKzpZFwAJl9hgsOv6RLCUSApo7msRbsBoFK4ncH8k3DTwDVuY/QAC/GQjpZC07JlqHlMpNHhmAc7cLBl2obvbHIEM6qrQeirYNiNy3C5UGfsghKh4tbdClPKAITgax413/fnvuQs6zauMbHF//E2UU0aiUR0XwYIKoY2yrNdo3XG4HcsMhYjp7fhSVhJAGAa8Ppks6vVAA0LzTDWJL+RScmKQ2xwF11QJEE+8lADQzt/Q64NHaGfDNES0AKhXdNP83xae5pXKhcaIde5xfqFpzp835FW8m0CRgm5lKeMPDHf4lnJyDjGIYGkzqGaI3Q7e1nTsg5L/w+xsz7CsmGE857XmTIwKk0J4ibhrSAU/mobfq/Owe/qA/Mt9JEO3oEnSU9Ejh6Tb8n050TqkENA/RJfMpsTGuYM4/IjJBnPdSJE24Ztj/+VHXwYw+UmfiTayLtfsCwEmAAAsS3nhRrNFr94PlEHFZefC7gohW3IZXBc/H49sYldD0XmNlaWlEIXDPkJVaUhsu+6fR7sodLDevRSms1aMPEGQYN5C5jhios3wJwssyX83l/zJa3CvNpVh9YSTXtepQlFuuxkB2UH4MHh/cavb6GSXIUfPOQwXt5+GPLT6i5rCBSM7THXBGvw1aSbDfhPXYvwWBQwON0x7Ymt5DwA2mAGa4QfehfQ1QP+Pt2g/3CQ8+wSHkszAqHWoq8XvekR5Qa8O6l9b7pdK3CX4ohT80Pmzu9O4drn5X+RtOAmUdZLAHbl1Rz64KwtYl7nJe1RLMQl0Ec+7acJDKLvokukPQcHx9mn4WhzKDPRj3QPAIPa0FaloaheNlBLBRglCmARIQhQ/+Qi/COMUp9OZV3Aoh6i6j56WDP5gpVHyG3snfmoCeGpHi7OKOlvDeIiPQGQC39c7mA5K8u5gr1//BgzhkIPlBdxy3cgnPaEhksOiaWbJMrtvfH1+xqyjJjzSXUEOA4Uyjy5MFXv84/TxqUndRLx8eVccE5VbRT3+YPy1aTjCnvYh3zi/22ZAWBYRXViXH8xR2CAJNQzHzuYjO0v5jILdXKNGr40Fa4k3zdUgMAmH5iFJh5niECpbER991gwnQIPA68tatzqKsmx6CG/ZHJU1kay8Nlj0rfgl/rGBhpkAwsGzB2LUe1jpRlb2p7YZOqbrP3jXghmviv4T/H9d08L1dhvUen4hfw6vfWgoNFcV8UKfoMRiRLLu47e5RacRwIRn+QDht0WklOxh7GGhqU7c3afHSMgD6laDkKVisADASFupBxa3BKvQ++pHV3wU3eGUGri5vdj3EYD5E7x0ioPSzP7kWUnL66PQbUaJCKXy9LYsHTHI5ZuRo0vdxC87QacFLLlR/P2L9J0ezOvEP0j3RoBKwFdvpMFRvbotNVdAWQ1FmpwfBIso+IVY6OnEab5f3etRMEVqlaW/4hWNS8LcCkAM+FB2Eh8diW6f4EBwVhWk0XCakeUBtOWcoqgcQT5lvwUwDaVbAbbdbO4qS9XZAOv4oT5DT5+AoQGBcYfBi7IHslW1OIi/3gD4bMpttlnCnJiXsgLhLvNs7ZXL4QJj8pJ+xJXkdxPMILgt3/I7InlDKx+gCw7pJBxJLCTGQQ+0pe1VW1hPky0dFjRPUvCL940dlgfoUFTT3K/vQT4BzK6a4ZYA0MpNBQ9AIsMqWpGMS8xUhdTzXMWgh4ovosAAAMAAecxYTkodAPqRqN6L7UzqhrsGlfRcdry7m+YYq8x0ioKuQnopvAoFdoY0v1m0NBKeoNThvZ43ZCSDY0b6q9NIQKmEjueCJJ/XlduKPBqPdHiFPb8uXZ4Vs6+Iqtdw55oBys3D3g1nAiph3vQ0AAW5vwCPQXAqTJ2QUoQ6Bd0SBUA66/eQbXPX9Lku0BAg+srQR0JBU6CBvV5k1Av9j+XbwKCTI2ZEcb3Ql1HZs3qSt/454xMwmFCFE4gowT7fHWFBpUfD4Ukf+p/U7EDy9XURSOWkrDuXapC0aQE5x2zEt4G7r4RN1KN3NwevL+58NaGuiWlUkdDpmtR83FnM2+1xQ4ME40CKkQqW/gAY6/sE2smYAlaqr8xCHOC+NAn0Gm3Cd+GiftaDS/inmk3wGCLzfhhWpb6Xb6eX9Gn2pk7o9wAZwJO6Iuq7WYYbwL5u8KINPWp5vZu/VPb9QBygWKL+AoqM6I3uehdnTYUi+l9uWfxh8GauNqdTsryqMuuBuE/DaoAyu9gAHFxDn33PpIXOD3n14pnB3aHhVloEIH8M44OcRqgseKT6dp+BQD9kRvRDfl4FlWDJbSqYNPUlQHrPQljhpnJYNiWHXjlE+eRUJ6b6vjWCok6LHbt/2ZF+0YQBYq/usPtsndPzw/T6+4kJ5dMftFd8KJc4zuoQLZV5o8MRZzwFGz7KxOqwfJ8xK4QIvZxQNkbxJDIQMz1OI6ldAtyNmjYNoWUATrdgxnyS+xQZP7aAWhsVTkwmE8WdpgcBTI1+kYcV1nReR+Ty//CCKjbc6I5YJEpl67kKB//XasMq84pKPtsPgHqlzGsyF55Eg0JUaX+v29Obhql607ZUA9aM1gUWrdyVQW1azxlUy9GonfsLRC3YYyr8LyS2BxMAfhUAQbZuAjoHoVTXUA6ilKn6kNBTV8rhW5vNWqVGZoLkvXE8HrNazmM6mperjbj4bRMdjweLRViUeKSaWc3kAZCSVRFSDwPKXLj/WgeEHlGvGOsY+23S4u8M5v4HTS+
sig: ggH1au02qTZUtzAhfaDvNRl3fPFZxtEp73MVvjyhohgRulUEX57vlXAdbTAq2+7bmEiOgNSbgVSwzSjAtx0/Ag==
---
entry: 63
seat: soviet
do: deal
prev: mal4yxl8faelaxPA8AD20omoDn+aMyuG1bcXaUGxuGE=
cut: 5s+G/EpzqP+O3NvjzFPzYRQO3ZLyi+XYdyDt6mVn2gE=
sig: B/K4Vlgw+d6QVgvU0nYcPHL4yPNMrbQORezxVkUxobxK3Pwrn/loAdOr0KT6nJYZyLJzwopPduc6D/SRW41xDQ==
---
entry: 64
seat: insurgent
do: mix
prev: P6hFffNuVF4pSw1tnQPBmInsN+0F5iNx7pJCNFQThd0=
tokens: dNXb9kPhuG3rIP/4NAdMlz8lOzcHZ+I53xsCq1b7CGX2iAbZoMtWBMFT9NjtDCLt4Q8UBpwOvvs3Myw8aIgObNDNcg53DiR6d+GQ8ldSonNISZRJeD5VHh+ob2IcGageZmcSTe+womTE3HQD16nCASJw1yDxXmRA+Ps38hEFJ37u5moRRf/EwDoqPsjEnQ+bwM4oCYkZ9i+ECVPdRCOiYyKpXGnE3R8JGhh3+nU4BmRg2ntFpB0anhitq8X442QBsEW7+OX4lDOpSYnAi1J+TkE29txJK4XZg5zwCeum2xrCE0niewf5ZfY0JtNHi74V4xFoGAE2L+GjcmLDs7leew==
sealed: qYHJXwbX56rNnMOtNrFWCSV9Rn/lNCYMG3x32PLxw9IpJRUtqrzr4HekM0zq1dhsxlyRh8L4qmVFlvX9mteMGkzr+gXG+DTOz/16aaEiC4s=
proofs: AAACAAy6srhcwHdhchlg6iKwJGW1jtNdzwgs6MqG7Eup7wXyAZQtcg2uqKJCJqYsK9ZFuJHoLrJta3fDr5kmUqD0LqQKWnqe5BJ1qpreuYyHCqbsYvuPg6YOImArNH/0Z5v1rg7ajVdyEzrqgTvQDJ2deu+xt65hBw4JXwlQD/ghM/e4Dq5XaZPSN+/hQFOpl1x52+8hY9Ab8Z3EwJt6ziFMlKcI3AwwIj1bEUyPvQgX4F1+wulNDa3ypwAEOQbiKZrYZwR20s+/7sMVGwv1ZBQnlJ+iJZlj3TTSiJWSRkvUwLhmDmSg3KtACdtpwXVTRgZdMYj5kJUsirIUKLXGxr+pJpYGfUPUKKmlfA/859ln2m/4FYu2lq+6dYBhAmkRF8p/cAbGtibUfj8n8IOvFEZT92+pJR3UYCK3vyLLyONLIQAhBYwJ/Gs8mqdZzDaZfiA4jl/R465zWDzY/L0nDMTjrl0BihQdrKueC9NMJE2YVNuCtZw6KSQeonrC+MvRyUfFegTsf84wSAkXzmy+l4wh1gW3AesEB+TzlFbBtBUuRRAoCmjb+mlIIB129PsS3dupg9KLwGyAiwrnNp39kTWkj6QCoDjAst/vdgKJmeFpi3mvjmKq8ZQ/M4FpadTjQEJNRQNqg/A6Vf/9T4HL9PZlZepCxlEFaNT3nzZxBGJXWzgG
sig: b82cNj8+Xi3LWvdJO9c82wXg4IvP8IDkunu6NZ9DH1V1XcA8lxET9HX5QD72cyWhwIAP5FddWMCjOGypu/67Bg==
---
entry: 65
seat: insurgent
do: buy t292 in maymana
prev: 66JzdDPlxodOfCuTMijGB6jAlUAgTRfL/wbAJSU11YM=
sig: O3/+d1kXkKgkNMXy6vKqb5V4Yhe+tyjn9B8eDiO01p+twcLXmZ5zHvTiWPVZ6AskMUPP8TYSoYGPkll8Tk0wCA==
---
entry: 66
seat: insurgent
do: buy t295 in gardez
prev: tcn1ZtioZCpIujGYQQM+2oYnCo/8sdvBvAm1naJz7Zw=
proofs: AAADAArbf5JblA4YMVlDYSsuXIK3jy6ecH2Pms5vzLY+y3SIDV8LJ+IOXVhZ25D85HY57zJll/XcQ3ZGVJ4R66dXMyAI3sCaGGLLwd258MDxx0EW+I0+cee7fm+FAPlW0sO3AwKykLoxt6BWqcfCavQa42ZM2aMasHR0Yrtw7wbiFDKVDKfvD7e3gh019SQZMUJem8bPxi86UIBcCDG4ePNXflABBekCahpBxjHrWdbftdvyTNXltj6oh8ZXUqs2lWRBAwid8kMhl434yH6uHx2WZRNeEWLpKQeqbrtRyn06juJhB/zmg11hkrI81sUphg6zXuqXScPQIOvAb/ukRd64T58OTM5BUNSLoDl/soeo9YAawGL8bwDwc52jLKU8hErxmAG+f4ZhRFxv53JX/6cznfALROJA7GFBAELYX8csswnyCxXD2vGSxc3Sy32GuLtgRjtxl608zLn4DLzWMKcQ/aUFOf9PVf+P6FW2bee70nEX5eoYLTSzoM9XnSVcRKB1xwOJbh+U21ZvMcNtgrQT1QS34l7DMYX1wEzCFq2MIbgZB9haNaqdV1mv9C12uaIqpM3cuwbgdUo9itctUZjCFScCXVSBjcCzPHeX1DvNyUJhuwdloinLUb9PK7kZuIAdRgSMNoTIVJGrlycZIYdY7JUPWUaICQsj94P6QcN0CKp6B8zx00Yv/3YSaQrvMXsTDdsRKlERv/9LWzLPcyjACdgAQJfXq5aXdrixeGsOEbwrSywClhKlzYk3/siM2BWO8wFHxnM3dNGetEVffo4RnX8uqcWNfmuYh3wMyZu3Pa+/BdM21zpbEoLCfcJc6b9AGIFJf4DREmNMbl5vxeLi+W4NLDwAIhFgbueiPuVY0THIVI69BWZOpkR3DlUnljs+TQK0AYqCnU5U7DmlNGNPjeU+olyMNm0cMskEekjsfyMUCpRrPmTc9+eRFkXIMzaorD79wZrlqirxrb634hmhtbALO1DFzq211KWy+iGygMLY58hWYLc5vxX2jAYXXLCEkQ==
sig: sfBWREDYMOp7X2SyIbtSeKW7JQPFBopsrh10AYGc50Spy4z11imu4Fw8o38PHUyFDLVeCqBH3+tUItvrm6JGDg==
---
entry: 67
seat: insurgent
do: buy t291 in fayzabad
prev: 9WfKiSCgWyuehdU3rCYUQCmBcR/QjqDqNpTr+uakjUQ=
proofs: AAAC4A0rcSO2xSip6CUkjE6LQKPRzfq65ue5Gx3BYYT7z2q5Ck0G/IMZdaReCjgv2Y9/H5vfyDT26jMpzVdqQ8w6W54HD9AIOOj83qBmDpAL0ZhWdCpG8lZVBxcqLoIEKB1mpAaU9HoH4odUo6eNisY+aR0n/8Es6UC227JnlA18zlCIDaJLBR2qFOpDRldzT2VIqjphx9rEQ9VYysasOJz1I8YF5GaIMl0PiC4jsoTwy8UMt9jaDvPaEbe4vNYZF5FPIAbAQCxWH3SsEhnBbmoboJ+ik8TkrIaM6a1xispOx5NLAAvwKejVyXGGmUexqQItqQqftilObDP69jR1S2X57u8CWKVKKyOnvnfOMavUna4FsBwCNGtNZWFUEZGEdSaovQh84pJeRovU6GN9LEJ9CMvJugQAZBXs5v8+Xi8MDQdwAnfUJKSOTt4aSsJvERDONw5H1jeeqWUT9sQSadsES10EP9NKra/vTNDY4fR3+H5wOp6D+MrraDcqm/MxrwtlmAbcAJKbLzdxXhFrlM/419LUQbdYTBTjk/eZG9+Rni2rDWuBvp+iyZK0O/mMn+dwm82nkmWhEN2vf8e6YvIBau8GbgXeTbWEQD8YjXmMUHPUq7Dt5QA91AtyhQOXZ+uiTQ2N75WlLIhlgDeChkr1ibLLd7qobdE69q4yNIp60x9RBe1/mFq8bR9GOD1iBRUMZTEO8Oemn2wgAAcJ6VmN0ZMJ2k6qQLJ6HDFFfl37s5zNHELBdv2xGDBHPxeM1V83qAr4nfR+UiQUZqmub05cG87hofWfG4aRqKmTcNcHIwncAuZCzm00OsZgLoJxA+ukx5G2/GxYgo5rA+UpnJ64CQYGNTf/FFNV38W38Ar9toBT1o8AzwpVneT97uQ0yfl+KAFegILnvAIZUhEIGAeyrUmeznTO8VX3D6Goo9uzK4GdDe2mS+atcUBmOllb1AVAD7EohkyQ7onS087fhGCUyro=
sig: cz7jBq8Bf1dVB76q8wdf2mhYRi6DgEnbaJNzXnelyx4S+CKEl4agJS0EiEDdi20uW+Bu1AkTwjpjBS6fxOkpBw==
---
entry: 68
seat: insurgent
do: end
prev: lAxo/zHRqDOWeiRDUDUeIhZZgyf+WOMjTXrD9mhSEvE=
tokens: novNFQYAqcqm0I35WptVyJc+K34boeWPGA7NLAyHGB9Wqo4anyFfBG8MSEi64onzhCfB/HtoCGUr8BFTNn70BmYm0qkMymOpsegSEW+mTgj1iVGgclkXIjT9jpjqtNsXuleyUcuaCLLJ1BkRft+IGh/kRPVwr6dcoyK4UX0/hmQW4XUHwZkp62+m/7QroIGjRrb/bppVDotThsbEoG5bGWAJ2rSYHEG+WORB+M5avo/iNc+lTspekeYsdQBK34BH
sealed: EFnNXS1nayPKzQPikh1hLxwkhiVBO3SFPKjeVk5PwD/lhTntU8Iu8Dx+gqTstvGGczkpuQ418w0C03qaQe6PvLvt5XIw7idGCdefMMV4
proofs: AAABAA8PPPVRqBqyq9G00fglcB4XJdT8BIqNIhIhXlfP0EjfAAt810l6UR+8HcNzN9GmmZ2UafO86d0R2c5S1h60piUGAoW5Q2lVlslu3DjjHpjrLPNSSoZaTNEofzPWds+VxgXDJnfxakssZBzLiTAJjtFskgqHtOGZ6fmjW2EIpbYfAxot4ywLKeB41Wg6Ry3b79PA/tzd35fWF7AimHwUlX0D+S+PYMYUqj0MYYlVNe2Bl9A19l0QkhCnBDZVxrgVjQG99sD8TZSeApvWAcL3mdvwVnBACC6SBotXtd7bZsZgBy860T8hFu9/Nn3jfV2j86GleQnDx0k8XE3sGdvtsZgAAACACpp9y3JrYRIl4p+Hq9prB8ELDf5iVdo3le0zefXfU9gIMCL8vYUChGARnSmNOMre2DMnKzvN4xmSaraNYjBa3AGVUVO2TIDh+ST5Coz9gJsuYZZbNvTFYxTnoWlMMiJzBJ8p3uVH0n94FTLP2WDt5KKtrJtpBlUpY6buLVBrNNA=
sig: c3t0+nwLuDhrb/BmgrXsVPQMYjuX7E+9bOYTgoYrLXHvv1uglbWhPY+geC6cf5DcGofacOoL8BCj+vkbCzYXDg==
---
entry: 69
seat: soviet
do: turn for plans
prev: oyqyGvrIjIwiMHm0FDtkXAAjiwHQZO7JWH2jwtdW2os=
cut: h1kbEYEuszCe0XEzDzKttDyAImV04OJtVtUe1UNY2Po=
sig: wLi+pYuqgtMN/pKvPznZlcDDG5LgqDsFSUbLbMtyJsDpvSSrJjDXXLPyZBqXQRB9PWHBSqWqFdzGc+zFLzI8AQ==
---
entry: 70
seat: soviet
do: play t0=spetsnaz-raid by posture/secure activation/strategy-card
prev: PPvLwwVSJvLDnToU4yzhrE5xI/J0tGQ4N1I5OqcS0Lw=
sig: EiA9oGPEmvomiGe7bQZgzMvvqY046Y/86WyGQ/FGwS5rjgmPwQN/woWNlr15jIkpCeeo6Ij96u8lgOUn8LA5AA==
---
entry: 71
seat: soviet
do: place t58=spetsnaz in herat
prev: VolgFZcTS4qCv8JNUwkL1XgLKKLqo1hqA44Fn+ggYw4=
sig: KxWdj3/23dDJ50/N44gFePA5+mWf80OlzMn6l3rh4IvwOmv0ZDoQNPlWpiPGY2EerNE4ICCwLJ+Ht8dOqSuZDA==
---
entry: 72
seat: insurgent
do: discard t308=shia
prev: +1ZX0tTrdubzFqLaO0TaklJMshngfadmWtWIovLgnfg=
proofs: AAAAIJ7YP12FautV3q4EjuyYYhwyRoecw9mGBLxHtcxSBLYI
sig: 0v04Jmcngt/e564WJ/lt1280MWUSF0vo86AMjFjoLmnrSS4YqFTA3Dlcaxjr6gTSI1H6dqNyPoldaAAcctAGDw==
---
entry: 73
seat: insurgent
do: major discard t302=shia t307=lashkar
prev: dUgv6s83PwxzhTaO4661ZCoojxyFd3E1XZgU8zQyR6A=
proofs: AAAAILrKmN8kFuKILNGsoT6Xoy1EGpjAgE1Fr1/evqHVRxILAAAAIHAQP6eNR4zkCfsHHEkjYLRtHbGZbvrC4CbtAUy4RdoJ
sig: ZD5JzJPkNdppwVJMFC8w9RNnWyr8e4rVJ0WsQ0PNssyqWhO59O7ymf2VqORxXpYhPt7RPBE9bV32YDLANWYjDA==
---
entry: 74
seat: insurgent
do: move t194 t195 along panjshir salang kunduz
prev: LY5gCOmffc6l/hDOyY2I4fFR7DimdDEpYwZt1bUnj7E=
sig: MQoFejtq1aIofJh9MwDnKvJ1VyZdD/nh3yIBKp1SmKSDajN/zXRbmzvndR2D3KBu+3qnbgXBpct+buxF62RwDA==
---
entry: 75
seat: insurgent
do: move t291 along fayzabad dushanbe
prev: s98lDKt8l85wdz2RYVEfBf0XSgOD44Gbd5lQjG1x5Yc=
sig: EoziXk1o3e8QsDdBgk878A9/NYfI7aWb0muEPpjzEirB+s8ZlixPomRBbXCdJBpYtBjWqcqjJOudot3YnQ5TCA==
---
entry: 76
seat: insurgent
do: vouch
prev: qFvYU/TF6RkiqBoSCJTu2Z+9tPEU04geigKDGFAAcuI=
proofs: AAAAQAOT/9WfplyUalQKm0Q661LOPrtowUeuMsaWS0JG4chUBDpCrBZiONRugs0XOSzmidCcgucoq+BDjKiGYnQsosE=
sig: bwlpN1m8NC90dfO33o+UABJNnaoQtObW+C+dsIyyQbS6Ywhps3Y62E2XDhaDLADBOoJalTL7IWV2d5cQLKQLDw==
---
entry: 77
seat: insurgent
do: move t235 t236 along quetta garmsir helmand
prev: 71m2x6L2gl/WJ+dh/jfyIJwXJFJ5bzf9y7SjLRt73mg=
sig: HaFS8sQU0Bg/3KbiqhK0eAqAKVkS+PstAo0cHZmESNZxo/+dCAwgPdL7aSXl8mHSlEBrYUHbr8mRiHfqXiZ5Cw==
---
entry: 78
seat: insurgent
do: move t314 t315 along maymana andkhoy kushka discard t309=sunni
prev: 8G1/QdsXaQ5lAisjI/C53xI0WuEBdxuUwr8HzMML8oo=
proofs: AAAAICu/NnUEWQh4LHT9mELrPzG3JFJUbEHx2d7B0ESDy5gJ
sig: qS1JpgaW4kS6cdxTwZJjCkBU3/K5XPhZ6beE31yJ2tx9jZeMH3zRoWTTdZPz6CspZEr+DYYJwaRTwPIF/MU1Dg==
---
entry: 79
seat: insurgent
do: vouch
prev: GK/Xt0z3eNEWgszaFsXJi7of98nrKnhYmVaXiBgekv8=
proofs: AAAAgAeDfuftL+9930C2Sy2mYlyASMLIJOD610jQuGIQkhyBC8G4G4iNhjKbqC/E1DLs1DdJ4Rh1Q1grYhX8sViUFF0I04Za4zbu5Fw2Oblx4pQU8KugYtEPDQKATa18oNRePwR0OggpbMg4xx3yvbiivv/VmsyVnodcVSzTFAM/HmSl
sig: FDhGr/VOnAtOa7sqEyCpvTBDSbhja8TXCNR8b4IbNmQicuR7GO42wNcV+zHZj3dN26U3GmCF168SjTq6YxdbCA==
---
entry: 80
seat: insurgent
do: end
prev: PH/yqEgS4uRckJdh/mwrnulHgvCMUj2Z44QMvQ717Hk=
sig: Zby8r2fO2WKsxco1vXxn7xvpTcP/YLdP4HgIeimPHnUSgHF+o5Honn1Bfy8rE5qOf8acqG++FJ0K0KZpYqvSCA==
---
entry: 81
seat: insurgent
do: commit t195=lashkar/mobilized with t304=lashkar
prev: jFyGq9/7pqVW+lZiCEZRMihYT75UOKlFGskAGkAWFF0=
proofs: AAAAIJ3UHhu31fo49w8y52Dzn0lrTTYqgVR+LUCVzcDBRngFAAAAIMVsAAOU87Yee9hCOa0Q3X8l4hvjlUBBbEbXtVjoOpUC
sig: xYDt24GS4/hdTwQYLFG0u9TWMNWlicYkBEtZCmCsu4iRygO0axB0j7CkRTm1m5SeaWpJAmUM075XqaLsk6h/DA==
---
entry: 82
seat: soviet
do: turn for challenge
prev: I/FXFqgPp/uXk/Aa4MXkQAl7DRFNHcRwURs4suhsQn8=
cut: 6pKerBgzfd24AGvau6HLT1AUntNwfO4lTdu5Mp0S1PM=
sig: vmBc14urqb4m+5gACtW/7z/LnAVWbPMAIb1DZRyw84TCpG+qdyJxbLOA8BiV2OT713lO98izWgDWTsklLvDmBg==
---
entry: 83
seat: soviet
do: turn for t158 mobilized by battle/mobilized
prev: McO3WXQ6zuC8vSuI5XZvrPkVWLQ34nypgEwd3c9M72M=
cut: /80vTvZ3Pm5B1ty+jMTv6vVzoRg1+PdkeDwx3fpOHac=
sig: 53FWj/wxSK0jFqngKnbb+34vNA6xml1GyRhz44+CsYL4gnBLL28SnpYDtuUGUQ48EQnE8khxEYG/Z7ES+feRCQ==
---
entry: 84
seat: insurgent
do: challenge t303=defectors defector t298
prev: UYe1qOLB9/hDr2qTrdsbySEWdelwPlAoMSot1MheQMI=
proofs: AAAAIEw/BrekUvDXUbaV9vUtAq13za6zjZpONVrTXQ531LIKAAAAIOpZb6m9la0Fx5rKQ5EGzxPlRyRwxaHypLliME7u7Z0O
sig: ZFFXOVzUtIeKNgKer68LKq5kU58jY4M/Xen72ik6WzdSx5jKKj1osr57fgp3MaDukml5zU7dLhyqVf2+FGf7CA==
---
entry: 85
seat: soviet
do: turn for answer
prev: 28SJlb370O4zPlX3okf73c5JDlMrrhzLfDdTBl18qp8=
cut: fEv87TgDBbJOcwOdo58JVbL06zIip1yfnde+zdhJKXs=
sig: 2+J7WNYyvYFk92V2N39OZXHeS6MF1CJEtqMNT5xqJyRD6zG22gFszNwALAHwZBVd/FlvNkUbrNL2vPS1/AGMBA==
---
entry: 86
seat: insurgent
do: pass
prev: 7inLdr5O/g31Bn8KMt5Yu9BLCTIQXOH7CcFa2TcNhGs=
sig: vdVhxyxQfArS3s+3nvF0nGl6zr5PkZCk/DXozsWL6jPk2fPmsgQCrnJ5i8gIeyQdjXbK99ZNjALUJZ2I+oyMBw==
---
entry: 87
seat: insurgent
do: show t194=sunni/mobilized
prev: ujK91hB4bkTW/82uQVsqrbtHX2ezJEcjCIVxqFmLwzA=
proofs: AAAAIE4Bf9kbOKiPnVWmQrSAD4tU5AUAglPtmmY4xxqsusID
sig: EfdNcCAaTJoiBo0W6oXa2bvqkSWf9Xl2+QebXz3ZZBEeUOy2D6oGyU9RFCqHmC8RwqfPYa/dqWQKAJ0BkByBBA==
---
entry: 88
seat: insurgent
do: lose t195=lashkar
prev: pal2h02DvR17pmpQmH6xfay9kzzhhDhU/al7Sh4XD04=
sig: ret2c6IMD9ZyEQQ8ceLp+mp+6/Xg8VGHcnNpGXA5LJK6/HXFzpc6MhVla26yawq0UoLVq+AFArbTA6McbJohCw==
---
entry: 89
seat: insurgent
do: retreat to salang
prev: lj9xTEFN2w8Fx5E6UCvnhOuIdD8QHdESRgdqriL5SDM=
sig: 1+Oqn8Fxpms+JXZQ2QvysGC6Bp+lkRSj1wLIS1/XNmwpvi7/qbzz9HNDiliHpXe+q/ox3HkfdqOd3yngtsHBCA==
---
entry: 90
seat: soviet
do: deal
prev: o1wRqi0e3Ss+tU1jGuOy/3jhWu0g48HHWZxPAro6JLg=
cut: 3ezAt8T5qDVf+R2I3WCehj4ZAToVY6HzmGaqNFQacxY=
sig: Cr4mzlzPQLcAabikmXocBX1GJre9KpYiwAIg2DGBFXJjOIoF3q7PQYDgu1ErG0VXvJUUr80C/XJr3+AfOG8GBg==
---
entry: 91
seat: soviet
do: turn for plans
prev: DpwC+gS6RQ3s70ce2YI1wnpDH9q55GGrXhJQiNfDFjM=
cut: 3ocwUTK46c9esHJl3ddHwARbOTTwnjaz4amAM8/R8BU=
sig: ArgO3oE/ouZXdZAbmcQyUXFzLh2w6pfiDFIc7VJ5hCiBmvVFC9CjS+WsZz7T9N89u8BJw2NaxA76KeV5YazCDw==
---
entry: 92
seat: soviet
do: play t13=air-strikes by posture/secure activation/strategy-card
prev: rl93H8B5qgamTr+Qob9yJfzzzZtIFIO4whC4UwaTMiY=
sig: mPE/oTaJczN27xp/nqY4IVK6WKWXbjQ8N8zyJ3pfs9wyR1/EQpmn/BgN636B0r+djODrjN4wCLmiRU+1ceodDQ==
---
entry: 93
seat: soviet
do: target gardez
prev: rVtAWdkHQn4n+ETgGnwqNgCCuziECjqZBSq8B/7wjq0=
sig: yGWZfiGR1l6nvcN/uruCTe4d4wOu1mmP7/dg3iUMYh5h3fDBt2Ag7NfOGd/GU0CfyKcKjkwYLFBqCNg/yNATDQ==
---
entry: 94
seat: insurgent
do: mix
prev: n5tQ3D45UTyEQKdCLSS2rF0hgZ5+zK1mjizS+tppQQo=
tokens: 0BFKa5M+0wCBCl9gvQWRS4uP4sqfoy9q3D+io+ChfUP2HtnENuaYmF6rMQexqcdquOKywDnvEsMTfyeVBTA5G4CQDV0baSdJNnDqYNzFeoMMrvo73vJWRyqhZZU2wfJuQsPeqaHAA0WyG2eYMf73qNFZuC4cSTs2B2Q3Erayan1EY4TGRb/RXGAoPlSfwJPlyUWTE26sO0Ab5LcKPH1hSA==
sealed: SRL7bfmWdT7OW3wfJeI6xdBDrRwKDAXbEwZb4GbqYSIGiS+6NQ7ViriNVbITzt9YMQ6+3tZY2w8ebakBNTmrpAiSnZE3LR4ThicY9ss=
proofs: AAABQAjDY5ZulY2xt9QhH0A/DkmjG2KFrMM3NbvxAqQX+X1+DAtN59hco32VrxTIHlDa/Ih/Wh5gGIejCnOOjht4ilkPYsCSs2rDjXjnREF6LvCGkI9shI57cIL65Jxryuz+HQimxeP92R5UAcHfDUMc+mpqGFdvB6prmbvt56vLJdxzA7xbJOX1Al1gy/UV+9XYu4zBbFYtoR7cACdd/p1OhfAGjB0suniQ5R5BAfFYqAY2Mm5Dvy2Rtz1ZZTvAFEWnsA0B2by9/+5vwpbbkmucSbZrO8FYG7W5GUa8rBk4J/QXDO68qnMymoOC1qMhzmYtSZCmCQbHyqn/u6uQftLqfUQLOrN9mB4iT7eIl9q7i56Cfhb/VmNhHP8A3E4Vo5kesAK+HyrOnc0HzrjwIH5aO9v0iPYJUa7VOuQA0szF0Dvy
sig: xtO+3DcMHIUtJsnzgeBwzbW39M4pG7Dq5MYm46X622eiGQ4Rtq+D4PT2YahxusdJ5Ym/cYPlBMvwTYqK247kAA==
---
entry: 95
seat: insurgent
do: react t318=cia-intervention
prev: LCq7bthimswxyh1x80pS85t75NjUkloW/ZlHWNG6ZMM=
proofs: AAAAIMUaRjcpBOaK0nuJeJTZOCi1U3k38IfzjJEj5RHRsN4O
sig: 160Cc6tYC0YB+lF/UJksFtf4xMjOvL/Jnb7c+LYbxbcD6y4YdLUVPkUKZT7ryXtciMS0FhFrjNFpJS1KzNvpBA==
---
entry: 96
seat: insurgent
do: play t319=call-to-jihad
prev: WM4bpfaMNi++KreInS5ttbB71iTgyJaWpH3f8S8a+kU=
proofs: AAAAIHG7/PM4L2F7Ql4PdxRdJUihCFtS4YuxUJfpLfCbjqsA
sig: NNoMrhEGePFIgmvnjkJtgrKYLL+cd91i0r7hj33aEInln47g5TsUqQUE5OqOyPKDyHFTgSJ6O0xYf7z2zXFXCA==
---
entry: 97
seat: insurgent
do: target peshawar
prev: /I5EiQ+WMfDGoq0ozAzea7u4DUfbwfHg6Yesxp3NG5k=
sig: eVN94fkiaTtVNlgnqmZw0ix48eCKR3vhpsci1Gep2ZVVlIXFcg7j6Tte+dCKiBlRleZA7v2V1V/hVWSZv1+xCg==
---
entry: 98
seat: soviet
do: deal
prev: HbLCCETaQPqMslb8+Y48re/K8a2/+9zGIVqJO0O59zw=
cut: +nEKFDwI21pUAXsYwfqCARaW207Y/2xh+f7pTnsTcfo=
sig: Xi39EWOQmV1TGYEPHchVPNJ/9Q4PQoqo6TXG3Aup+yGprjqg3uF+AVFpBj90K7KdG2JfChqIcvrKqINloHd6Cw==
---
entry: 99
seat: soviet
do: turn for plans
prev: H4eZh5pLkZXbwlMxOa6oyofYxGW3nnYWSuB4GNQIfuM=
cut: x1h2JsejUdhRdSAogWkwsTyuR4DMuAtoqsiu0QGSYis=
sig: b2r3zvvVSLF6cIwULvzCyH7K+UXFYfm1lD4B6ibwwJ1KJIDU4lTQozA2uGsh9RK5IP7g9cbBkbwn9fCDc4leCQ==
---
entry: 100
seat: soviet
do: play t14=air-strikes by posture/secure activation/strategy-card
prev: 3tR4w/EveevwgIK0GzqaKGT4ji7Nci4fKOmGKAYGVL8=
sig: AADzX8aiZ5kV4MOXGhGx2mOxPiv87cImepkFVKUrb+3EFg1BV5ooVtR+cUCDEcKkC/seI6vzHchCnV9yVGKIBQ==
---
entry: 101
seat: soviet
do: target gardez
prev: foMEAgCSBrGUAXyygchvSN5NC0Zd68GP3GJhSB7s4us=
sig: UgaZs5l6beCAVLMmMEfgqaBk144VZdAMgvBmez32SeYJcZ4v+rBeW1PeJw4jP0w2+UvaSr0Dx9LHfpN5FXfkAw==
---
entry: 102
seat: insurgent
do: mix
prev: Umh3qOUzMqdKMjC4N6MujFXqMKWDbC7ZeaGXjRpBIi0=
tokens: rGuMtP+SJsv2SH6TXMWCMl+SqjoyOG6UqF9jkJtnUSQYrK10jazrgyHxFUQB6PBNkaMU9i3R5FiUA943HSAWbw==
sealed: 5q2bH0BeLQQj4YnPjrBF/KnVwbQomUL56JMouj/6uE9LY5PUqzHGIrv9D8I7RsEpRjIuOk2kCU6E0ItLyeor9Db/L1N3nliE01E=
proofs: AAAAgASoZAWFoxuqTdd55P0J0QSqA8wadPyMkfRjgS7k+AgiB85jRXGMMi6fa4PQGFPSFG6uQ9/2KVXZSxWg7zamn0sErQneeQgKc7Y/e8y59KA2QHxx3Cy28uvpR6z3jeWsQwHg2fE4EOAHfVX0rU7ko0UWpVsBP9QZTH21UXdOiqjt
sig: Cokn7Y7jAPE0qHIHv3sWbEsybvJfzVA7EJCrRCJGj1SsBD1pDSWTzn2vTs/jEZzFtRTHOI8lUA6EQYQDwg3aDw==
---
entry: 103
seat: insurgent
do: lose t313=lashkar
prev: Ho4qkZy2JfLb1CTPKrHldiFJnIRJPyt3FQFfCk7ihUY=
proofs: AAAAIJCzod4A5V4rni8q6HF1+590CvEBBRc0DOYbVeSqZ9wM
sig: kVAFUyH+xs9wwIIJAGqzPaVizVHnmPdVVUK+qWfJY4aV6hOUBacEQFbXR7xB72i1K8DcGb9/W8oIarE4liPxAA==
---
entry: 104
seat: insurgent
do: resupply discard t320=sunni t321=sunni
prev: j7wPtME89X9QJXTLGhYap3+bjnx3UaFLhqsi4hp9ZbY=
tokens: svKvW7gt4fWgRq+q4nBwcaaD0jdOrNHXTDJZLWbiTVKYIzqtW+WqvYHmKDzMUJezGkfjJV7e4AyxN+1mLKRQeLzpAdn52sT/PzjxCccjV3urgFidwtmwQ+Ci5P5tjCx/Zp+AFL7G5al1OO0y1s7Woe9UQUQRDcGWJ0KetynzLAMavgZ0XpN0LyzE9xcdS2dRkk+AshuOvHrC9N+IIMnARIB20wH7Wdl7QShqbrv0YBPH9/nGJqu9fKPluyM4S/k51HKiivv03S3Ob37GOekobvOfhxvitSmcu8Tjjs7Bw34K1TRqex8QZsdmLV1q1/6XCQYyeFiHNb4NKu5Ve81mPj74+DBpNR0gJhWYadaY/TChoi7J5BWRAKESBJD33s1rdGUD46+yUEZp319WF7dhQSrv7UYyOhQBGt2WXlydrzHW94RByNvZu6S4YD93ZocYxdBaHKzvgDmfOqjw88gnfETvse6olWJ+XLrAX5ewzlLJ1CGHpaCS7sBH6gvxpmNM8hvSGBm/FyPQld7WBfflve5lQg4xWkKfnuQh4QNmfD0=
sealed: A88zxpiXL89z3K+RI8VBXfwnWyoRXKbdnqzHBdCRw1bkl5CEk9WPvieL+gXl/jQZZi4Bf7/rtRTqq9ss1ZkMGlQg+kYLl5zbKJD2Fsn/BgWoo+wZXg==
proofs: AAAAIG6nAyq26YNYMBvPNYb5l03DTsQaCvOkpUFjizn9HpEGAAAAICUKkGSCHFCFhEV4rZ59iTN6ZBebKqnjXWfBVjObuX0KAAACwAwxDb+2V8T3PkhmcYZDVvdse6QNtu0QjWLRF4McpS1jD0vJuWRl4LK2FGfG0mvyCnL/Y/5fYEe4h7mjD1jXXAoG0pUtxVSKH22Pf7W9Gckn+cZW6HBOXpKiNxvTXL1usggXcmsX1xSOf61Lk7yCy1HgHaqpjgW5NWVvvqzcnRltDbi6sqNXPHk+L/x0Baz/y7tFvpu5cnMtZZEk3m3ygxYHMyBL8ua1W39xN7p2Fea3SKdmnL5gCtlIpNzywiv9EQt/U3UtVlrD0vzL/l6zUq1mmPTYNosrGawKmeM1RuQECHnD+UYqhxZj5zOV9U1PW9I7Vfq2fw36egSaihs66xcA1olg06NLd2831Zc051KGI1ASvRv1gMQenDnIiTF60wf6+vnVq22gOddDMN15HTL5K+Xle3rsG/aEElPdAMPfB/kZHB6VpxdaSzEDPnOx0WCkGMNLtjabPIPZh+YGOfsG7gm0nkIL5++zozCZnqiiKDRw80QfcLPN21Oal7PuIQw4+Bw8bffN0w/Vtak1CTJ5wCz+lqaDyZWv3eNS41JcDt2n3d5lPataCNS1HzDPntxCDxOf8FdNtw0VQrAiG1kDlg7LfFYVxl5zrmbc+eukQpmRVhz0qscW7/pN968oBA+IyWWt5fQZdSM33GlMHjfckD8AOBmeEb8m6J5kUnUjBra4yp8O3sjdwDUURHJUHM6FySMbvXFy6uXvr93d7WkOGsBVrCKP9p6cHOSw18e/CuoOPr7Df3HWpL+q0i23dgLUz9XqPtFiVzvElDhsf+0kcWTkgr5zFojGI4YUUoPuCbfYjjpDEznmNmAT3op110ctIYyXPn4xn0u0VcwlfrQI8P2fT1XYicSFTLgwuZPzGaefCeVjM7OjzR0PEzGBxQkzg2E7BNEpYmZu4aonZ9Tf8DRahGbAqLHN1E/EwsNZAAAAgALHwHZjQlRoYaPe41UMTxQzxnhHjOaBNxwxpkXoNwrDCt/3hsMuc1eos9w/wtKZWNb9fUhn7dajnQFLZr2L0JsB05aIHhQNCnev51RqzVs825S5v8AOJmLw6YUEk8uA7gN4Fx332CsoxwG93YHaJBNuZFubjzZrGAF3KSjvdCU/
sig: pQXJicrafjh93QQZfgDTaYG0tG0TnptcF2V6bpH2NG945JEA7ZBfuIws+SJVg6MMHIxzOC7OonnY8DWrC0oWCg==
---
entry: 105
seat: soviet
do: deal
prev: MAld7oTAPtZwFDe/dnY/+wEu8Dgz1mcfa0w37kFO0ns=
cut: YX45zxTBVQAgZxyXi60kL+T6eGcvZJCHZnvc8LZPXwY=
sig: PcANOvZrri4ygESRbxnPe6K+uNcBHJdgXHvPayd4/uhZrhuQsOzw1RO8q6UC5EdtitLakk84+WZ85CKE0CYpAg==
---
entry: 106
seat: insurgent
do: mix
prev: RKB6xDGoQfu0NKIijMxIngbAdP1Y2cK9NWnjTtg3NTA=
tokens: ckuPy7r3iZ0yFp/mTzJM9mc/fmOMhtwJWVAx9uEF7H7kj8uXdel2xbTeKqIIFnHzsoCBp1FItcsmilRNjKTDOxyDJheAZyrRsgNBE3LGXym+pfllnBwQ0NFAM1qAZA9cuqZIvfWN8+G58Y6EaRMJ0RRU7PwEVc91nOwEcYBuuRfYOkCAt2c0BhbWDkhGeGRc2q/mDmteZuA/XjLhRJqVC5xCQ5oT1gvyMeFigmkPhga1i7E6RojQxgnI7HZysfU/
sealed: +RGDXEGdP5ElgC4y4SjPik9A7OroRi4FWjOA/ugt1GHJHh4uYBosK1bDLRCiJ8Aft0JJXllvJGznmW0OsMkhkKiMqz9DZ1h93+wuhkLB
proofs: AAABgAtekKePKoJ//UMcTtq85DHSDD8c0BKsGmPHbSBy1lnyD5SDIS2ytEWg47dJQLfhjySlnBXmdEkQ2Lk5APOtD4ADS0i6cY3PAaM6WVOIgIAjWs6L9c7FOQr4K4yvDE0WowXIKCjmC6fLUOQl4AUq2QfT0lp9Y1S7+06jDqcUV+62BSgKwm9V2m81Y4K+u5wXRBSgyIaDza1pBmptnHXNzakPpBtwZpvDi7OrjqMp9a4fZpQLaJIlTJraRt9R60BKDgtzygN0+o8e2OSqM7KLdoZDfJAc7nJPd8XRTI/FmU91Dht7wptBDu/ch3FQwkZZPZvKvGSwOZDAeYmQQP3Eyo4JMCJFYbtx7YyVyVZnlcJv0fZenT3T8haNMtEQ+HUMUwcj4BK22NOoxCfxUEICHGZYdHRy6ZzHe4CgBlGIn/bnCEMdK+DuXpydqxtRmRAs8+xNdYpB+7329tYEJkeZGRYMuVrgseQhMFTJCPedv2sjVHL+2WTtBWBbpJR+Hq6r/g==
sig: 2ymfTDintJVoWB4xkqG+tONCGk0CVeM6/Mcow99CxKz1B9Xk1gurMVVmehCBDjXl362FZ6Z/Qj6GWt53yPnkAA==
---
entry: 107
seat: insurgent
do: buy t333 in maymana
prev: MTOXm35cZ7ZGTsONBcOGeRY6vlj7xKBdMEaWt8W2CmY=
sig: PAU8WjCggLYhkUZkprcmikRU7HYmGrFrCoYDSqQnpNxwIa2HD0xBC4H/5Ktohk1EgiXIB55mb60GaJKCcR/RCw==
---
entry: 108
seat: insurgent
do: buy t331 in gardez
prev: goCkEH7of2uEE0/RetthyEdlucDiL4csACnpJUbMJuU=
proofs: AAACwASZ5ZatVMeo+9aLFYj2BMZwHux0c79HxyDXw//0Vv8nB3I9xFbTwe65Izd3Ao9eVUr3msS8HKKypQRLdDRX9CQCNgV119MHiSL8iWguBJb0A3wRoJddmqfNaR/r9Z5/wAx/dgYWKQEgHYJU38SvYOoUVZjKfbH7/BJLqbvp55otCS+RgtKwl03a7yDqWVFeai2gdOIfNnOQc3iXwrvg9q8FsVJxW1E86zXx+7lq322T6i11iJFRMjHmRHdH62q4rQZyTVIJne0gbuv08O5+0Ni4h534IzO8qsRyCJ9uHKJtCu3g0FizIH3id9YgX7i0ynsHdLwSlAGqeejsPXnUEskO4CeAmA4+vxZe6knugTkJoHCg38wQlm9jH+6BWsgS5AeM+5esoRcx8nObliaHWlEh3uMxUcAvEXvMBL3rExEeAIdhwHwmnR3xqPvbfq2Dw5kiUr9/Va7hplSdcMtBs70KkV+Nnv/mpuZ/F7B6E2HzXyMQhk6DhGWFGSlN4nQQqAJOoD/97iU2z7sNXduW9ZLJWD9ulkm4IboLrlgrl1K3CkiDB5ossuarbx1ct838BHGdWZCpHOUuKVYh9QTGmxoFKXQGdkJ7NEG2wmVvPrYp/Az0xlroRZvIR/mDXFuvGQH3vTKvUHQyNk7FIXC998No1k9yPyslsIav/6KGgR9LBhkKaNy93k0+16S4tlrhh926/5cPNQQ6XTNV4QeC/y4BEOCyioFKHGPiLwRUPI+Epd68ibL3m93A4TNYJRbYUgznIOWC9MD+Bdj2mQf01IF53Gy85w0tuO6cEtdZu5HrA+K9eT4x4ySjOfeYLkx9qJQzg8ym6VVR5zuSOzr5sZ0CaMGYBLj4LMYVqQ8JeaO5Z5lFBRlkxZrgRd2EmwyqGglL7txFRhqG3s9LzEpU4wvt30WRyxXU5NFMTMA+jRm7
sig: Oo6M5tXJWvtgIjrwsZAwQD0rexO9FSU1D7CXG7ES41ebE4uWnzy+Q3E9tYgVWifcT7CIStmh2P1PPbA+1nUJBA==
---
entry: 109
seat: insurgent
do: buy t328 in fayzabad
prev: eW+eLh8Iu2rm3eer+gwgPVErYi9fehLY186tH17Oz7M=
proofs: AAACoAnMRxbUyhVLSHhZxl+3129l43PbG2r98ctVecCGymStDC/fxxxTAe46MQcNEYcMc1TpmYX6+nTsvScK52TQoHsKc3z7uzFN7qy9QuO8+RqWXHNeiaaUTDBcCBdLBjnkrQ7NcgHuc2lKalabUYLtypf3CKElTOoIhdtCoKT+Ol1+DA9PGa0J2EBgTK9iG99OdF2AXqHG1VJgwts+xSQFhqICXucFdJZmVAIsEqWJ0CxE4CfQXNAJx/koj0IdMa2mXQwEPcf+KRo0PnEsjQarfPZaQ9tPS2pgM/aZscXbARJ9AWD0COS4AeUbKFiu/gOGhXAbNJ+U2i2h9hQjmb5KdFcPmQVpAF2b3xG1FhVJqEy2NlwQo0krRhMmpMqWhYRxmAo3a2BmdPHRgFWjR5PxNvHTKR0TjgwADoOJ2zLKFOZYC9V75JR0OYZAlhSZqrptGe+vycZtAgAO9yEW2YK0PEwIYBC9d1KdB01lavE2w6jjlOrX/X/wE8XUOw8jyyY6Sw7n5DDxtyxMplK2/GBvcn36a92lmshPoPfRWamf0e/YABBN2+Wce9WIlTOjbnwLcV+LyCOmvfcZWV6E36whKfcG1ZnsgXU35G1yKCokXblgPKaDD4obTiN2E4vFaIbqmgVU4CJFB2139E7CCbnEa0OJI5OvXd/ioXHC4fkKJDHQDRQKfm+vmDf9ZiozNoQ82THVnxOla1dnc51aOjoI2YkLJ4HUdt9HqvHtb7RRH3LhWJRTxAgfoU+76KAeyXfp8AniIVOP4FmlUbYMAEp8VyZ7uIOyTVasr+oBEGaSvR0xAyxskwKAzDv7WPLW20w9j4unqtnrgPaHEEnVd9umAfYGuwCg/XMpOwkXGEtr7xgNDCJe5Skqwgz0sY+zqKREgg==
sig: oJRni9a4k/zCVffEX7srnrnmepwzm93x9Ls+6Ey4aMTMqzTqnPiFnhauWkpAmhBFS5/N/hOmTd4craqbyz/TDw==
---
entry: 110
seat: insurgent
do: end
prev: ZqwLwZcgwafT9L8F23s4AXj+73rAsOzjGI/7riu1/SU=
tokens: uhUPM7Uh/DrdoWmdoek39ubsoZ9/iUgFE/hfFVTRWiHaVNOpIFcIy8wApVsqPHT5dL3Ljlts5VXEVFOFeKjmDC5fw9HF4OLlZ1qXjDGz4fuTL9+mAUDTrzoK5JoZbqoC6mrxhwqfP9iaz2xJbumEo72T/JeDe30OlF72wxvanGc=
sealed: manrZQLtdO6pUf4ppfhBmZFrK2B4i7EQTfzINsKrmx0BpyvNHMW/T2r0LzGrVzWk7Z4FXGS0WheHWPP+aG3+O+clrwVpRdvNLia93Q==
proofs: AAABAAsHUesSlLZeFriiTaCXr310wACsQ5GwVbNh1v0rdCftAHnkqsaorF9HSPVB4pqpftt5wy/RQ5tVQ9dXXEMqADgKsANexhZBa9XQCo0yn3QIfKuJODKPsxN33gvOIW72qAhevXBuICpHruQD0fug+AYnZMelncAJec446rxNedGqATXonQnLbInJSGGaNrIc2MFOwQ4nEUv7IBXwOiznykcNI+RGlo78ETkN9e93sZQUKO/PCARYuUg/olwWGKgmRQhB72vI4TDZiBJp7rCupwgtva4yWbg2WA7y7sV/a+kID6Y8kiiHoiTdevX4JLYFXulHilO32WjtkFMF+ZUKeVo=
sig: JhfyrxvU5yYUGBjfDqWKOLLlBtaN8wIrmAB+S7Tfs6oW535NghGxKUZ2Uwc96Wg1J/0nNxc5WfxuJ2EY2aJwCA==
---
entry: 111
seat: soviet
do: turn for plans
prev: mopYwQwjBQ2Rv0AmrKimVSY6Cl3/U4cme4LDfBV6gao=
cut: quQdK1NgfiTgWofKoJ1I1id3mCzoOibUSfqfv/yWFR8=
sig: mwmSjIi9uEmSVg+1Xos9gzf1hvDKaIY1yONbCYVKcxhgyDBMoTO9uH1SL++aKuVHhOaPAE9/OeVXPZt1/ApLCw==
---
entry: 112
seat: soviet
do: major discard t7=card t18=card by posture/secure activation/attack
prev: YrU2e5cuJB+DiEt4YBW+tLof0FyqH2FNEwvl5oNXMVU=
sig: X/4fj5n8Itx66ppIf60rZkWo8SeXd1uga9eQB9qCqSlILKZ7Uuvq9lk3s7vr4l1Rbt8wBw8ZjXps7Y0e54NJDA==
---
entry: 113
seat: soviet
do: move t162 t171 along shindand herat kushka by movement/clear-the-road
prev: PKQdEQhnanO4Iu8Mj9prQUmZ8PlfznWRHOb7sJSEUjg=
sig: ld7gczlw4+0amBHZriqw6Admw5ea2LDPKg8yrNOcZdXs0YFx92eMWZhXwDyqmMlRh/QFKnaTaf4f6GZqBclsDQ==
---
entry: 114
seat: soviet
do: move t157 t170 t244 along bamyan kabul salang by movement/clear-the-road
prev: choSlzflzrxDIOvYt4zmjGyFqy30PdHWJ6jdxzram4I=
sig: YZUXSKTqHm4SpMhzkO/H/X9n2q1Li1aJa8EJL6zuk7lTyPZ1Hjvs576sjUJU0pHo9UmLehDiDKG6AnNl68cHCg==
---
entry: 115
seat: soviet
do: move t245 along kabul salang by movement/join-the-attack
prev: EffXADLBNR5Onuq6Kh+mpVwDlkrmneTPiMPBTHaj2Bg=
sig: T3W5XgoPxQFETsmVKCdg7ce++1BCzTug6Npr3w+YhW+qTBaIBvVV6Ei+JQtfjMuAS45fZhmLqHq0C1BKYcJnBQ==
---
entry: 116
seat: soviet
do: move t237 along tarinkot kandahar qalat by movement/clear-the-road
prev: ilUA4kcjSiGVsWZZCkJ9phgbBvx1NAJL1MViyhQlSAU=
sig: cemJK+n5A0LvDAgys/dHKlhhhCiXu88DZ6T9T7/fG3P4GN8h7c7fENkZ9gtQbSZQk4JDi5ljxPY5TXoiF4S8DQ==
---
entry: 117
seat: soviet
do: move t163 along tarinkot kandahar qalat by movement/make-sure
prev: jJg1tRDN0pgZmluo4GzsEOUJwh+tmOBFc90qM6yEwt4=
sig: 8ox2Tuh1+jwaBHh/7c0Vbf8IA7kLD+MNdUcvT/E52/PFt6YIPSNt/r4k0d5oKUArkA1e8xqA8oqM2ACgwMrnCA==
---
entry: 118
seat: soviet
do: move t316 along herat kushka by movement/make-sure
prev: TQoHS3ixOtULV/q2qddTQAYaOxUhtivDgL2h+u2U0YA=
sig: MXiuZKbuD+7YpfmY8T2vsYke79Jms7M/rktEUmUv0bxxftHW5J4aZAEhKSR8ATBpZPgaztuUovofV2zg7k0PCQ==
---
entry: 119
seat: soviet
do: posture t218 by movement/dig-in
prev: 1IpkxaPnZ3U4UO5dNEByufRz0G7MHUsO77SijeA1x0c=
sig: IEtegBi9gWAs70a41YuS/GnsnltPstS/mbl4asAjY4dYd1tuljOalAqvBJFuiu0eN1+W1STN+X8xOx5bBDRfCQ==
---
entry: 120
seat: soviet
do: posture t217 by movement/dig-in
prev: YKKXQTuDA+Ugi8NW05a+x+Lhd3CUDtpHSUflk+NqJaM=
sig: FIaSn4B9EEKs1AIBH9sWBUNWhXU5U2A0AQxINgpyEmP82Pzyw7W6fpmPeQwbqMAI4BKIwSYFWhhmxlnFaB5bAg==
---
entry: 121
seat: soviet
do: posture t169 by movement/dig-in
prev: plWJ4HkbM3+x1+3GWoCe5VnETXjAyoOx+hilCB712V8=
sig: 8g1nVHRqDEEHNenidZ/KfxQQ36FsFzbODMBIBD2GQnZ5bbLsmMFtckz/BMlJJP5vmVfuT9pQpozpHe6JDX8gDA==
---
entry: 122
seat: soviet
do: end by movement/done
prev: aXI2H3AiRW5U75GnWbVZ7p4QPpTnMWIGyi7u2mipnz4=
sig: Gp8b36waVVrW3kKcIW4rdIB9BTVhSNMLyh3pQF+uLPQYtREJefefCsfsrTpUn7a5umoqL82OKCGXxRvnBLL9DA==
---
entry: 123
seat: soviet
do: fight in kushka
prev: F7eQJDhlxggODF1VyGae5nBuBx6BqupjlZEmwfGQWrs=
sig: HU9FarKaeq6hZtIFyRO4Fk+epWhX9uYvnYi9BZrW9yrFH/10a9GBvRslDCfS43uWl9RJJ9wpBqIEcFPe90KMCQ==
---
entry: 124
seat: soviet
do: turn for t162 mobilized by battle/open-the-attack
prev: 9c7FXEeAwROsABo3AptziX4+Xmog94RQVnp4vGYHDrs=
cut: vJ22ZwcU5i2oa3egey6USncf7kpgBtOhAxqkzcmfuf4=
sig: x78lRNiioOg+ZhBzKrFdLueliGDw/qmWMHpYH4qj+2nD13BFcnTkr3ueLiCflmm7UDWpzng91l+R6o0AT3koDA==
---
entry: 125
seat: insurgent
do: discard t342=sunni
prev: HCIJRhE9B0Q8NOqYZPjBUeVGiRAGLr2lwTbqJykU5VA=
proofs: AAAAIEz2ImbI/a+zhOKJJdDeBP01CvZBKxHPGpBHveTi5akA
sig: UpZdDZhnscCa6vZXTC0wCndx6prEeM+z3hFVq2Rjzya+pK39AnHRVqezssxuk4P1bDnpd/UcrkTD/SferDKxCQ==
---
entry: 126
seat: insurgent
do: remove
prev: /141FHE2/8lRcCvAQccGhfsQ9NZGPC3Gf/qwPGi6QK8=
proofs: AAAAYA1+fHtN01swhuZAstOoNbpEh6WB0PnZLw5mrKZwPSYUAIPdUaqS0wPjeFZkE/tjPUBuwYk6mGS+NeRe6HiVUugG5bMsamNccosS7raLdzzGvIa+kzU1NrpAOAwNJYJskw==
sig: rV+f4+OfYCoxXHiY/Xew+eFUd7O593N6uQuLJrHdWU4E5ldk7cObhMfloulbItl00Q/x9KLsmWTp71vkPXOiBQ==
---
entry: 127
seat: insurgent
do: challenge t343=defectors defector t326
prev: eK82vc7P3gGrID3s+BGEEg4DVa2W7wD92J42rAB0lTs=
proofs: AAAAIFp5hPZGW3v7FhL+mCxqJV21m8PwhnP+ZC+X5kTwJYgNAAAAIHar+cN5Erk+c/WiOvOU8Tvs9nr53e7UWqwZzO0oXPIG
sig: PjvHF2s1Yfo53pIfGRdDyG1MuPKDxqn15BwbTBKLhkhrC8OSKphBDVIYdtVSgE5Rwu8CJMYOtEij1IFfWY25Dw==
---
entry: 128
seat: soviet
do: turn for answer
prev: 40ukZ45lCp3i+PiP86D2PBx0f/vAwa6LW3fpzG0GX8Q=
cut: XN8begswaBht2M9+1bLwX2XY+08+o8ZDg8E7oIyStks=
sig: 6/fBAIWX5nozIywzJXdNorlSW7JCzZIXkp+H9XyrRa3ND/TeT4rs0PmgXFLhxHdLU0uZhjxaqBFYXsAFxNUqAw==
---
entry: 129
seat: insurgent
do: commit t314=lashkar/mobilized with t341=lashkar
prev: P6U2rkmxeBGMRXeW4HXWGNB8AhKgmdS7ZIGlhcIuVaI=
proofs: AAAAICTrOfmwnA1ql2l0FFcj7MWrqSfl8pP2OZDbDmx+R8wO
sig: S9hZTqYMWhYqqZHUi3EhXEJH0KNhaV8JcmQvB5zxOyXoKchq5Co0bvxVAGbHWZtKSX83WL4JsodHmkJtzhDoDg==
---
entry: 130
seat: soviet
do: turn for challenge
prev: 6//QpOzjjf4ZTyXgXRn3q9DJoxLL7DNww7P8nCw9h4A=
cut: 32CA+2PLr6KRNVTzZih7wLoK5zCfri+zyIDDx7L9iuo=
sig: 6/rGCHz17XHWs3A7f+U8xSp6b6un7sKBa4gra6Trzf1aw3k57hC2qRSu0T5pQMCQoDmnsUDZLsbHk+X57oe3Aw==
---
entry: 131
seat: insurgent
do: commit t315=lashkar/mobilized with t340=lashkar
prev: E8Aa38oGvke7FkNHt9eVL+9Rt6Cvb3aLJbw7SzYDhJE=
proofs: AAAAIAnKw5ZXyhuW8BuLJk+rsB37iHUoznAPxgLjuGps6voE
sig: DojnC0NxY2KmkrUAi2B70eVlY6pDnkgaQiJUfWVT78KLVg3DrNhO7D7hvpU9EH3iXuA4wc+QYJQjtwnGgBlqAw==
---
entry: 132
seat: soviet
do: turn for challenge
prev: 990Vd0mhtNELRvM1x23lLOVLpZzoszvpyBO4/lyBjtw=
cut: Sg5UpY/pVai7BTbn8P9xZfowmAWcakloRDVLWG9AenE=
sig: vjL8J5VomiER6TCAWPjsp7KYK/vjkKPyIZpniRwULqmWv8jSw76YwxdpioApkV+59tRDDyzPsLQzNcfhFZ5eDw==
---
entry: 133
seat: insurgent
do: pass
prev: VfO5bY4uJS9FMdufTNHvrGiKrCJkSUux4N+XxB4HGps=
sig: gYDmLaEhefwole8qNmsPbQFlNubsabsynb6/UUiGyup+XNiIfwf/7Nu1o9czLQV8F/rs/SxpQimpzRl6m3lvDg==
---
entry: 134
seat: insurgent
do: retreat to murghab
prev: SUCVDfYJBCy7QAC0G3VU3jo0WwT6cSF/DGUnvCGwoSE=
sig: UJNLBBcq7HZ1dDj0Ym+G7BG7obif9+LAN8Yc3mcRw0R85whn9Ikhj8RMFR/O91+EH+BdlU5WLxKE7mES3N6ZBw==
---
entry: 135
seat: soviet
do: deal
prev: m/2ux3I2thAG6ZM2MHc/UT8zH0kxrSPjMWDxg8CNRGc=
cut: QU7FobJkAcbR2DZG9qzO54eXbBOFWJrjGGXxTAhLi+w=
sig: X16r7NjsDBOdJ3/fhbc2T3HLuTS9W4VgoeFLgj4aen75KNgzXGkRwmSCd9wOZkv1iZ8BBEd1hWfNViW3X8AtAw==
---
entry: 136
seat: soviet
do: fight in salang
prev: q/sAPUM74MgO8y3pExSDxFbV47DJoi8d1IOzvCkADmo=
sig: ovsXYXFSk+DwCAF2NiHaXQaw3a8Uyct2i642S9IqRNbSw7J73eTZjSnh/DtCZIGDGcMuZE+OimcbXqCL8qQECw==
---
entry: 137
seat: soviet
do: turn for t244 mobilized by battle/open-the-attack
prev: sFP/ESgZUYYfHfZB3NaBeOinFWPcHHc7WMcdR9GU0ic=
cut: Vi2x3oWTXJPAq37/nahhUsdhN8OdfAOlrdnGju65UWU=
sig: /1tI7DTFqYOtCb8xvwZgrBESjVkNniPwYgP1yV+RqCYH5Idkae8f8cnVAwCgyG+7KzjcKFmXO3e6GjdQ1ydWDA==
---
entry: 138
seat: insurgent
do: mix
prev: IPUDwztkWxbwjWPh/pLbO6S0ysxhrTqfk5LyWnTw4hk=
tokens: QmqhtgbJbsTVVDE3I+Sp5mFQiR3n6sCIpRdVFkCw9jRwe/1Mhwp6tRjnQaI+SsChOJcaEC443/YxIGdtiiKrKjDmi5SSXc8t1Oaid/Vshx8MFzPVzG22s51dTodJwAcNzmHcEqKXD9FhWX4v+cp9uUt2AH2Indb0RuThJgSl7wISRMiEjrSJGM/6ySNyaP3lQ5iI7NwpkdRd93g1HHTDLw==
sealed: yS2RVHCN00zkMIO71sW9n+008PvjyhfnX3M7vbdMo2M/KXOJfN8TK1GAUklJGFKuQbTBpP7tz9HvV5jpi8YBekAu/njkYWDzhKdC2/0=
proofs: AAABQApbZTqeUcY7Xgyw88lmVVsT2VUl1WxkKe1pqM2XviuAA9zfbpi4kvzb4ZSy7D1oc2g8ah2DLghw71+a2KgR9v0LXD4yTLP+RGNhrBJKQhMiUreSWSZUzxWw9YTGfrjnNgyGATkfUpwMW0FvuSIHIRMTkxgQ8RSCmpJuPei+itO6CQABphDS54Kh3fBF+otCLVaetVJXLAJDxJJ84M9wFi0L4wtCN9gW3SI0FrOwBW06rdX07IChXKWmDahXDKbXdAw0lQr3iHuvLwhYaRaAUU/Uc2j04oxhHrAwzUs01K6vBgdJ91JeFm2yH1MQfuMl7wNDOQ49WZIugs69qVxWd54O/wKCT5RGooURSmMF9POGoISZG/sgB77zjfEjNFNsjwjKsXiOsYI1hZ4H/b2sVZgjGgS45D0yjNzhMJrv+sog
sig: DmyyXMc8F9BXq4VzGOseTyjOUYW5HLzNNOnHmgbucblSz61elJv7EAhYyz6+ZAu810RciZUj14Gl84AVwHHmDA==
---
entry: 139
seat: insurgent
do: commit t336=shia/mobilized with t356=shia
prev: 7DQ1ETj6SMJNMC8q40kYY6PLsubuTpqsHsp1wa7b454=
proofs: AAAAILUOLXl5QNguLOuYeefERgyi9s7vjWwGXyYJ0pTzeqcDAAAAIO5UWsbww2Bd+F5WNlCAlsueTtlMcdhVgRBP93mrK9MN
sig: YQ9q5G76MAXA0AHctTjN3ejFvdSbA0XiCGfm4urNzUaEkK7JTt96ntYyyA/tHPZEpu+GnDhCpBPJbpnuS0u5Bg==
---
entry: 140
seat: soviet
do: turn for challenge
prev: VsmflLk/7MaskIBSb7FhCbzdjsoBGAW7XmMcdl238qw=
cut: Sy7inBdKjcqSEV3Wu5dk0nvIGRKKJEOe6It6lxhwh7U=
sig: OakjTz2PiQVeuZvEuCwykZr25weerFz4Tt2ysPmLdLRnKCIqnZicpFq1nb3XU34+VGZkfgmtlw35Xip4pAd3Bg==
---
entry: 141
seat: insurgent
do: waive
prev: sMRE6Pd/tqdMv6aegMj/jP/OcY9KQ4I1K5I/y8krfhA=
sig: MIruihCJwPQCnvnq4py1u2M60C/Vkh2opdh+jLDeub+vuSuPdAfEtBv2uTq8SSkIKigW0gUdACgs3eKuPQqTBg==
---
entry: 142
seat: insurgent
do: commit t337=sunni/mobilized with t355=sunni
prev: s9UCsIE1DH2ihYxSpCLj39Udn48tw4ixlebyIz7Rt2E=
proofs: AAAAIIA7kldj1MaEUry1RlySjU5LQ/wl+blCd7ztMVTpOLMJAAAAIC88hdzq8sJx1THdeF/9VBrA+Pm7nH/EtSdDMfxlpG8P
sig: yi5i0AyQROSq4b/KQsIRWYjZ1IAGZCXJcFjf2R/8GVYL029GjQgqii0o3pTvGXC25nt3tGuHq9V5h1PZ5FgWAQ==
---
entry: 143
seat: soviet
do: turn for challenge
prev: 8SY0dv49210wnh1hDrchNDazlJEbV703Je+5QAg8FeU=
cut: 1Ze2qnmbOGk98zZVj3dyfTqSIkMEvd408ajcI4qfsQo=
sig: N2lJshiT7YZOsvxHSNmHQ7qGl3RSbT9xXKA5Jk9XmiSPQanK4/TXR2W9kHx7wvHNWN2mEHgZbA9FqrDZ5DvcCA==
---
entry: 144
seat: soviet
do: turn for t160 fire-support by battle/fire-support
prev: LG1NCZGHNHazQ2y7ozmDu8KmUYIBWLZlQWy3sHu1ksc=
cut: hEo4O6kX21FKdtYk07yWDW0A7c9O0akr6W0ndv5KShs=
sig: s8HhFqfbkEUiuiu4TRKHrXvZ4l7Z0leRq65lPDLenIGFYArbuTpCVtHov08nMma+Tfz069nWdMU2K+09VoZ3Ag==
---
entry: 145
seat: insurgent
do: pass
prev: 4x3vYc9/y5tkJsHK/FkUqPRdVuMuBad9It+79E7dB9w=
sig: lPf+wupUnr/H+TqIzflc4VLbqDKZoPv7d+W74FJt7/nPrLX6ITnoUB5ExYSoovyXyaMJwy8wiXt1oQPP6ZUvCg==
---
entry: 146
seat: insurgent
do: retreat to bamyan
prev: EX0ckU17vxFIp0RaQZzW3VOaG1jZGXCYHRYEdYE3U4U=
sig: Q20MNwv/M7Vml/UufS0vcYalt9TitzynMJruk9qDu3OIMF9CCBeRcU45/AmX4829ZNZOIlVNTUC0VNdijlAWAA==
---
entry: 147
seat: soviet
do: deal
prev: A1Xm4+mGvTy/IWAzs5AOF3iCEI1aTwqxbGB4nh12xBg=
cut: 6Q9KRX1b6YfJJfKqHTbAlTH97Ds1kJ2gPyBxZp3RDYE=
sig: i4mZsHC0Ov4ittYXGiwZ1c4ZKx9qX7nv2FPxniuHuv+wDjIrFCkj9bRrxnAXAVCiToN4qI76Rh/1fU34/uqWCw==
---
entry: 148
seat: soviet
do: turn for t237 mobilized by battle/open-the-attack
prev: LL4koK8a4J4GVAccOqrAInGFDlqfb1O2kXVY131aa0I=
cut: 0aHdz9/H9E2XZHnh51ItYjHsMT0/HLHo8+YsxnjM2eE=
sig: wWa9lpQYYv+i4kNRD1dqLuRA9VlgWMB82jyzJRpyX+BPLzA3mjfjPrSQT2o/13bPlaYaufjKbz4+T1lSZkAzDA==
---
entry: 149
seat: insurgent
do: mix
prev: t1heW4lFwDJYpOv6SbIhlKgMd62X7tVkfuE/E11zsJE=
tokens: xhfc0/FicvoWFQ8npZ0f4UuUpTp89wwb9pgR9M9zYSlMXbFhzYOHWFF6s51rsV41XYilz2wBbkisbGPXaDoXKta7TnWIdtGwcPmxU3TpuXtzIrpbu7mbBoHjqGgMj29YzPRHdxCgk7mhD//UF/qpQtDAH8oWqxvLXlsLUPzXGUYKUKZQeOUMEfe9qINkk2AN7kv1UifGrJMHiPP4DDsqDA==
sealed: uYZ1wwftZAb70M1hUIAxWiGlcjeGPKa92Kt1kVmJh+kvWgTQiSBz6oBP6tAghrr3gV7YgqvK5HU1/FgvI3nrImyI0DOdX5zIZZ2DdjY=
proofs: AAABQAsiIbdQ94aAL+wMzDakn25fM28pirngHq6W0VK6dwXRD51cqxDjpqbd1C3xOxOqGy98JXhjdV28FTyIPm7ryRoLERFnd4Au1l3lzTvDLI7j0cW+G+CupEY8qdFmqGinCwG9IKFtqe7kyD09AQMyMssXDy8ZE91YzpbyI0miHMbUB53YGW/zpGdMPtOlY9g8O0oTrVWW3J0NcVijzqfeco0DVJr5fVBmhLu1rYgXXXg73ZBF/P8tc635v81TSuMfHw5WFU+QyQ6dGeXAYPY1dSn2v+DQPAJEUhtlJ7c1KzUAAyvLEJJa9jq2V3R7BFNJngOBo+H7R0t3+PQsMgVuDAgA1CEt8/el9LYPELigm3pqPm4n1HzxMnAAQp5oFpktBA4eah8pRDANWziTjKG+VbQEh9rUzvU5lams84Q5Hw5v
sig: ttAW7A2efWbCGzrfBZcgFEtKXNaj+8HgdzBzXxSv0ICeB04iFkQEdKok+28VpGaddwW4dWjsQAwxVUCkCIbMBg==
---
entry: 150
seat: insurgent
do: commit t215=lashkar/mobilized with t361=lashkar
prev: wPZGczdjOarsU7eSyanb62K7jab89N3MyC0mtXpZHug=
proofs: AAAAIPjudtG7sP/S4LB6cv+P+77PdyDXt/LSwB/gvyUPuwAO
sig: 031JnPxg1YuqVZy9Mji/aKr5lrmEwFCA6MXWoguBGZFc7niV9riFblN4GawIpfN9Lw3E2rW8MZTKGXKGOUG4Bw==
---
entry: 151
seat: soviet
do: turn for challenge
prev: 6kv0Qr8tda99JeSkcir8nKZXRUS1ODAIT1I7b1LwAZk=
cut: pMvxCuZebE3MYWYFSeP2RvfLorofCwGqfiYZAGpHoeU=
sig: 1SCy2TD0ZMJZu1hiuDNgCIH6bXsnX/phD9NKg/Vm4l4jc6poVWw1EhxEsaCZB5X9Dgoh1bX/iZd0NrL68RwJCA==
---
entry: 152
seat: insurgent
do: pass
prev: AxXKlhuT8YEAt/yW+oMEhpFopnNOCh0sX/usf8pSPPQ=
sig: S4TKPrjnhCBGV4l/qLfXe0i2agJxh1IhzLDXRuHv1lWAKVL+2CKdoVv6LYeypIcICHae975iogu5IodWG3eaCQ==
---
entry: 153
seat: insurgent
do: lose t215=lashkar
prev: k5vbKHk+MvOs38NTYx7FekdzI54+/0GR2M0z7rIaCt4=
tokens: ek7iixViIyY7JpGJcD5K7OfrAGE/y+GBy9ZWtn93HgvWAUzLDKbvhQkpG/XF+F9kN0Aj6lOz4fle7rwUUlQ6BA==
sealed: DU3jcH30Zp3P6cq8Z9yOdyj0TX6bmI0qbImu3eGreKbAl6A2A3ORwlbHcW7A3tzCVS0zoOElF6C9lmoYvjgI0ctDSiLZP/7BY8E=
proofs: AAAAgAWMXKylmXr5759ADiob9Cl5L8SgBNadNRslOOJqPfYgCUSYF7/N9ggss6ZI9/f8Xw74uCdCJxI7AuBTideQIMsIhitsZttzWrzOTTHXFYsOdXXxP44ly6BvpjAf4iHTqAgXAIS79mK5iy4kmvqa9K9wN0Sis7L3imnvzdXhEZyK
sig: xCkIg4/f6EjJVH1qA+cKLiqVKJKQpQlFOcveut+h8iG4aOe9FZWjCGfKE+Ni62ma5JLRVZ04i8vkyuXWfQg6Dw==
---
entry: 154
seat: soviet
do: deal
prev: /iUt95zEHfS+yGfkdhOYLntd97uBquz0ONg1DaB8d2w=
cut: Qy3ahAGzQw+CpoqX1/augOppmekVy6WjeVOH14bVQRA=
sig: OJ5jx68Ot/1lc0LpTnfgIZ1Nty4ikOu5muedsb1Q3f42BTY/s+92eYFKBW1gytOv31RrxxmldPfJSl/TruNwCA==
---
entry: 155
seat: insurgent
do: mix
prev: 96R1YdGW9v5ZuNT3JNswLq90gUJdQISsL2eNXQIT5EY=
tokens: wPpaR9m05PZjbCOmP9m2z5/iMdhAzj0wIAK1Kyw/bEYA7QHM/FsP1kBBeujJ9S8v9wQnpXucwXomVgE0ugDCIkanj7LeLQJ5f018GibBngF9YrPqhrt9lMMlIj7losZ3klT5mXK/2IyYjwBqb6xb2jv/3TcaMmnpfi2lUkusvhS4upxlUWS+OnLcSjQmdnjQbeK2KcrWSKeenoVvtkZuT6rHS10SL1lIT1a4ip8armlmZAT/M7KYKKhn8SWHAcRI
sealed: iup49Kz1Rn4n4/9QHQqH/DAd4Ve8H7KW0UMECGmjcdqKV8E58lTeVk9fgMQbUPrd8gj39T8v8xGYpCi00vdB8vgD+C6/Kl6hO4fWExg9
proofs: AAABgAcHOLB7SZBLRoa0cuFY7JzNSzM4JbEvPcx2u15OEfYaBmRfMj7C8gsPR19qIC88GZIfi1fW1EYxt7xm2pVAkDILzCtRTC/BEXuNEY1seHcW6D/L92H3fsimDbEW2+1ifQlWLNoBRYkn+azAlB2uXRbTf4vJgo7lLqsCYdUMue2GACLP96UttN/fwmvosxhD8lCGeKi3zHOziYkqIOEois8PAJBtKh9d47d+foX9wm+NLKJy1AgtgT7OHvIbL0kGAAlSHTG9fuvFe+s4GiUyhP3aYKivL/8OcH9oUrZh3ENgDuIO+Bx3Vj3+vMf7JabHq1sZUJdP1iD406m2B/o8ulAPNv/F1NaiC4zypZ+WczZBLB3I8a5UA/qW74H+qFngSQz9CcuCRrsLnXp0lO73qVeZvrfR4Fspk8HBYtoLoZalAq1KQdl6Q7Duh30pPcE/5xy9ru0MKPP/vUtCK/zFUTQMIiMJv7EEBZ2MvmoHKNwy72k+VBy//9oQYVPFKaz7Zw==
sig: nWkeQuNct3NvDEbZnMad2GIjJGN6so/KdHZK4EOtLhThBCoGrUk/BaI+/KI++CVNZCuHKisDpMcKhsMTpcmYCw==
---
entry: 156
seat: insurgent
do: play t371=mountain-trails
prev: 6wTaYWBlcE4F/ZZtreEyRWwNvND0bkRng+MAVuaRpyY=
proofs: AAAAIAvwvM0VY6zS3xYUIJG+DMONMBOjNKefMM7c2NHBRjUP
sig: x4Gh2zwHgIE9SfvXug1HQVPpqMicL228HWela/rENt/UsKlMXmPfF7X/1UG4OkFqYV2NVnwMJKnT7ZDV1ZmSDA==
---
entry: 157
seat: insurgent
do: move t323 t324 along peshawar gardez ghazni
prev: IPnIfMsec89wJALW4y29Dx72TacNeOt4R5wx9oFpVhY=
sig: 9ehC919DILd4muFDOUIYoE+S9VJm/MNiHzBzteUzAVbCfC2bPlx8xZPGQlkZG95Edflw1HVB27uTdfxQXt20Dw==
---
entry: 158
seat: insurgent
do: move t328 along fayzabad dushanbe turkestan
prev: ii78KBvbHWIO0MjyOje7QKrQsnIxDEkho5cHrfAvExA=
sig: vuW1TPpudPnmK3iTrDP2HMftDV6zrS28dFGiuumpAJnDuf8P0pRROFV1llIdfRULcsFphfNTw1I2od3/YSJCDQ==
---
entry: 159
seat: insurgent
do: vouch
prev: WsTrNOSu/nkNTzGy82HtLyPt9+70AjWRk/n7S2Yap+0=
proofs: AAAAQAtTDCuRLtEDgBqNfxZiYxQy3nUEohBUol9p3FzoIB4cBYAkhWLzyNu7v45mEkiAuWt2W3JrK+6lnWorW5+az9o=
sig: YBLMKoHHBKA2tP3kyBosIpDUPn/2QZLzGpUtMSh9bIhp/hDduD8AxXJOyvJbUSPEfxrsTJQeIIKxz5vkNRzSCg==
---
entry: 160
seat: insurgent
do: end
prev: wwKW9VVWXPUlbPqjILRlS69rNtE+EIWa+uDHyTeZij4=
sig: 9Hztrq0C8v8jTvUZZCZzCwHdvz19hjKeBy7qy0/M6ASbENXjFsdsqkvnnLR+lNvSrKhxQz0YoMWVA57bX7ZVBw==
---
entry: 161
seat: insurgent
do: commit t324=sunni/mobilized with t367=sunni
prev: 1DNEZiXmyvOsbL4KaH92fZ9/t+ydR6X6H/2+i/HKOxk=
proofs: AAAAIA5UCtRw/dreZUp7GSjH6/CCmnNS/ggz6d8KV4aLLAgFAAAAIAqOEF/lixDh/7Rc8OMVgzcNzDMLpnFbWgj1JX+2cdEJ
sig: CsbUwP/Jl+PfIcGz0GmGwmafjSK0cUySdGW6VcJ39jxXDlFiYYdCMH8s+5nKSA2MoXwRSMfj+qzFl6VD1LiaDA==
---
entry: 162
seat: soviet
do: turn for challenge
prev: 5VXjId3IOyZOa+u7+mDFrp1peUPuRU5u6/HmLybX7Zg=
cut: xAK0LMi2M6kTsi7ptdyc4LLuUQW7SY07425UOk5d6EY=
sig: 6lKHHVwqhw+QXKN71w10faCVRRQLtf2TUURXLtKNoPytFL0inYMMZCobN/hbDKM1XgeBbbbTRquM0k/j3UdUCw==
---
entry: 163
seat: soviet
do: turn for t153 mobilized by battle/mobilized
prev: eWOvwQtoZXgYeNhWmsJHvnaQhWroBmXNaItmnf5lgD4=
cut: Q5XT32eXOUGS07CUSbKSzWSWZTGbZtDF1cIhwJTYyIM=
sig: hGsKI3ZTHLCHVhr0VtbaGLo9ld4VMAS1W7tIQubKwGLlNymo4TIsbfQtOHlQVO4qK7fopAmP9NLDrH47i89pBg==
---
entry: 164
seat: insurgent
do: allow
prev: 9Grf6SVfFd+G5iQydbVhV6RpEpQN0WeSghSnGx66vOg=
sig: gMfi+l+pFm73/6bpQiEQJLcB0cbHnBMifNar9aaYxu/6dHLGEgI8z9JP/+eUN/LQNISMnUA0FT5Fl5lvhaueBQ==
---
entry: 165
seat: soviet
do: pass by battle/nothing-left
prev: goBijoR+jHoJCuIxZJpZS2yq+4ppcSBnCV4lEXPXzyE=
sig: F8D5mtWWCp3ZUZldXHRxkc2UQm3qH2v88NDchzd8SK7bufz8jB35dTqoXh73quoV5ylzQeLL1DZCr6WkE7jZBg==
---
entry: 166
seat: soviet
do: lose t153=draf
prev: lQh9ibPkhlXWPax4GJp1qVZCiL8N8CfsPVzYzpvTyu8=
cut: CPhLgK3JD68FVCa1Hz19rcCAWYk7Idv3R89WbBo8b78=
sig: zCmGe39+SRmHay5YOfn6HLvsRZwkUTVGsN7+tfLNq8mgVKUau0V8l1jrveb4GNrbLEjVkhi8lMgKqnqi6c0ECQ==
---
entry: 167
seat: soviet
do: turn for plans
prev: 7nq0jdgkjmbC6MmJ2sXTuWoE7e5cq0UEoz9UgWttKsk=
cut: k8FtPnSWOFMPOH6ZOHHz8mqT7+KCThK5aIiAvViZzEo=
sig: YYwvEETF8qwIRGPI3tBzI6zkBjGCbiwuANoY5op/CFP9Nq2CYsz5JC3HJK3d1ois5+t0tiG7ZL0FmAxcNpqWDw==
---
entry: 168
seat: soviet
do: major discard t23=card t25=card by posture/secure activation/attack
prev: jE1dc8IWkQud0l4lylNHLqIiyRTZmgmVRTos9hTw2II=
sig: LBwYBCrtlFEX/lL7y8Ap86+7sCpss+OBkDGHrxEQa+aXDD3fitzYSDu0GrOdF3u6Gb0Cel7opU1QuqxR3+ypCw==
---
entry: 169
seat: soviet
do: move t357 along salang kunduz dushanbe by movement/clear-the-road
prev: w2uYspKdarEeu9oSfi+avMwIAA0zmdOq0WNpTzht7p0=
sig: ATv38r8hfj9q6NOu74QNbKgptf8GCY6N40iwnYXBeFXGAxwYsSXJMfVNdVThh1ucAwu6F5X2+rJLFiCxxiPJDw==
---
entry: 170
seat: soviet
do: move t157 along salang mazar termez turkestan by movement/clear-the-road
prev: ffR4CLpvddSa0y0ld1r6Vk0X0OCvPobzEZ1C4vlXFeQ=
sig: DzaO4wfMRFPD9leIULZIQL0AO+sJ1lzM4sJhHee0hashnQy3lyS2A4q0f9HAMhJzahSiqKDXcwfWXi5nkeCBBA==
---
entry: 171
seat: soviet
do: move t163 t364 along qalat muqur ghazni by movement/clear-the-road
prev: JhrlC3TJ6y0LN14zOPXlIh0vwXVlqfNgpllgQRiBLJY=
sig: MjZYq1BScgEXx9CoRki+AFStNTGsbavEYVc6LqViabBnj281vSnrByVQ4iWtxbbMlbt7muoYljXdDAA4sktWAg==
---
entry: 172
seat: soviet
do: move t170 t245 along salang kabul ghazni by movement/join-the-attack
prev: dIuUWzTruNhpeb1KjQt47nIxePcihA7bGcy7xLzJYWI=
sig: t/oVTDw9ZXGEb21JR5y1BxyNpYsclbDWuXTUqqquA5YRyzx7USsYBpGLm0los/tvcgUD6ARIG+vKnHA7JNDABw==
---
entry: 173
seat: soviet
do: move t358 along kabul ghazni by movement/make-sure
prev: pgwRby/W4gu8mDyUsVavwQUufRqaivuZD6qOg9At6KI=
sig: C5wO5JV6gA1+P9J6Hmhs45Cr5vP76OG2xTSCpUUJLg9G8OmN1dM+ZZDW84Rpi0MuCaQtYSIz3F6Pf0uZvQXMDw==
---
entry: 174
seat: soviet
do: move t351 along kushka turkestan by movement/make-sure
prev: n2fNiwTzBavM1CMQugTQ1wW0uPU0BXwAGpLjjH299XY=
sig: aPDDiqbIJeqa7vwRTJKKQmVQMH7aN+TIjj1qknYGjC4PMCY9l7gK0qTlbm9UdNBDMAEUBF89/oTsRP8EAiH3Ag==
---
entry: 175
seat: soviet
do: move t171 t316 along kushka herat by movement/deploy
prev: PqpObDqbiR4xL51jiHHO+UGM4Pv8EREVtAhu8nTbcHA=
sig: jKSv7cJ3LG9BHmC34b6EW+kG/ughbT1GKSUWjbHul/o0123ZNYWLUstwEcQ+OTACsBaW1e67aA+8WKzjb40kBg==
---
entry: 176
seat: soviet
do: posture t164 by movement/dig-in
prev: durnisYvwUdO74AJoMSB2W3Xyk5m73DrPxa70QLT7c4=
sig: gijVLs1cwnYIYwWSt3lfKIpjl9OEZ/opdqubkhvtgsIgzyJsNAbH7zoOfSul/JAoKFItgmDCePadsRFHEUEGDg==
---
entry: 177
seat: soviet
do: posture t317 by movement/dig-in
prev: wIES8ourbH4yiFdvBoJfWEPvJiAcEqKtuRM5O9wTW4s=
sig: oU2k9JPRgfURChb8IVzwNmT8a9HWty/2GIGFwOjB75Us9mGn3DOTJT7uLeJvSSwadU6cU01o42UP5axvySyQAQ==
---
entry: 178
seat: soviet
do: end by movement/done
prev: YQwfVybo9KdS/8lx0mtDPQjMLbTsSgpc1E/RKe1K+Mc=
sig: QQJ/OtLOMwLFE3jaQqEWz2nvM3Ueu5jBj+XCuoom6kvR77O4RT2BtsisKOYivxx3xkh1xB8/owXWC/f7Y1RVDQ==
---
entry: 179
seat: soviet
do: fight in turkestan
prev: 0tNvtlaonCnHkeWu/nMoq0kFpHIC35OYtvY1RzB10hk=
sig: O0eHWCbIRP4uoSWUDCLz9SxdRl3TQLhz7dzout8QlClq9oXzmEboqNl/uSC1LR0xYjLCMe5nQJ8B9WxuBe0yDA==
---
entry: 180
seat: soviet
do: turn for t157 mobilized by battle/open-the-attack
prev: OvutAWW8bdcE6V7XTWajLKw0XDRAqSu5g4N3rGsF+zU=
cut: kdQu6IEnMaY1Ycdlfwbww7OXQbatX9zfRCD2Dw0YHk4=
sig: K58wh8sVLbKu4SFPzKfoeuTpRZMTpmEmmouPCP4iOvl623AxNRvzYfIwlutwnEYfu7rEj7AgxePqHGed0f8WAg==
---
entry: 181
seat: insurgent
do: mix
prev: SwV9t+Fu529MkNwy0MuVKRsPvua3wbIxD1dLcfi8UlM=
tokens: ugh+RRC1SQeI4CzWNiGFPWiiXOLMLMG4HKKPn3mQUEv6fAgi6k4++B3I+Wz87EIPiIrXo6oHEUZ+IZ6vo8PlJdpKXL7179o0sZ9l/zxOmXsf72/PdA8apM8LTwvx9UYJIHPEvgxKiyMP1/to0UlGyDcxgQPXap4bnzbJYdCw5DtUd2/8haOEb7C8tePXmCnIWdjY/5zyET9n5ULwG+nHCrCVtgj+GfbAIZyg2OC9untDO5LuY9hslx92uozlcSR+ItL0GEe1YbnXtYBjEkb0UQU9OfZUoIyA0kyutmuxDWs=
sealed: yNQxLZurPgUHAHhuovVAD/EcXmxizttcHkFLnVlff0wYZyfJ0jqn3HCfi/SwH6XSmuEPkdkpE9d1fJysSTif1rptbKGqbuFUauV8M+Uaxg==
proofs: AAABQAPW0UpbeMXHBS4bXM3r5YaU8wEr6fX8xZZI+Fzh8DkCB2oBo8GTK8c7s+gjM/o4J1H9FfT8mYT1sxfcglNjaDYJjTPw/NkDlS6mdOPkJ2VEmtiTORJsYpQXw/rYbJV4wA0uz51btSjOgAJSpeqtR+VDRYWnQz3j7IzuTxeUitJfCjv5Uzvdrpl07JOBNL33Gpe5prUXRMs39CsDOl2G/ngC4MnbZLF4qrZxAstzC8Uyy0ni0uUXn0K6Zo8OXupeNQJ+X3lAsa5PWQjA/xjwKrFwayuCm8WqzyHGcvdnHFF1CIoi7XUXFwa7cz/yWq/bwpBzJVNZ/9uE1ndxnpnEdMQFJHx/ertTlRDp6oTKuo1Gq6eTc/DQP1a9LaLqaJVUpQpQs35pTPzGP9VuoIcRIlWBcJaqvNYi3oup87CVbO8LAAAAgAWJ9CRxyRLTb3vcG0YD9gGuidiEKEzdSb/j8KCp6AZvDKX34zcxpY5L++YG+vMPrFIn/TM6Prbp6ADzSs/zbrQNtVGMlQohXRKr4wsQmnwwuuqKb+WYm4DJm1f7uHSKeg7Ja6DrfsMUdauGzrvgbbqpJyBLT70B7jad4DPdGMVJ
sig: AhJeLEEBBKPYnz6883CXvFByBtkVjJUZAmnYnVJB7yNE9pWgOO+/h/1U/Eu4ZKjB30bhCXmnH8xwl5qrNpM7CQ==
---
entry: 182
seat: insurgent
do: commit t328=lashkar/mobilized with t379=lashkar
prev: emasG1S7QQw+MpXliKPbioX1VgDVcEMAqG9pwg9pX4Q=
proofs: AAAAIJY9SJtDKQ3Zw2UbxE3gGjrfkTtGtTU0gfiC5XsfuCEI
sig: In3lowddCGzVi29PQBgUr7YxwPMJp96EI4uNImeUxYLa0LFjCQVNZSkVJyghWgdhyZvOMF7eyVkOHrIp4MgjDg==
---
entry: 183
seat: soviet
do: turn for challenge
prev: AIja+gpKZ1frYJbBRGdsg14NvPL0gMZTrHSnaquFfMg=
cut: J4ISBoXpZqga8FDnHGXLQx6Jn37+/kkjgGMr7OOTEmQ=
sig: 68qD/uWmb9F8oH/GXo7wcdOjFMSDUT+xTLrQH5OE9UXQr3iD67IvDA4D/a3UFDN6mUc3GPKnXNmnBG/wdbS0Bg==
---
entry: 184
seat: insurgent
do: pass
prev: MmRMEbyjk24SEvhZggt6n4GXnL2Ctzo4VI4q0IWbocs=
sig: AqrvxOfdhJBgmRz6wht0AmkKK5Ltb7cd4mUfTBg2wdGTa0gKtuczjo3kiQkLnQqan+Y/ByyGUzVe95Er9yE6BA==
---
entry: 185
seat: insurgent
do: lose t328=lashkar
prev: +SX+W2OKRhJ2yevDxdgUmRZW2YZmtWuO0C08jqEcqX8=
sig: 6PELdj0EIqULBlNunkPuujc5gzUviiNvLVV4dxbcLdEpHM1TgmN1OE8HFLQwQ8Hg7k6qTI7YUFM6q2kb6+g3Cw==
---
entry: 186
seat: soviet
do: deal
prev: dHXvMmxf0nsET1/MjPx87Rs9WGK9xtI8e/fQW6dt4Cg=
cut: ZgU9gfnjElHXF4XYkyxKT6P47F03XQxBNw48DAfG6Zk=
sig: vqJkmjGRMgXHRJGPU47Dc2nzVjjdk77yPh4KJv7PR9Cv9tN1bB5+BCmAlkhjG1qOe4g00TuGpzV70swpMmupCg==
---
entry: 187
seat: soviet
do: fight in dushanbe
prev: 68DVo/tK3Va8YSztH9+20wQM2eNiqjoxarX1fHxQ0gM=
sig: tf8fCjj+ti5cDA8Mj5mEP9SHmZ1WpkLL2YNPp1Fpkb1EXm4t2fzrFuk4Mc9nSVrfz5wyn2Mf0aBQqWtLCuSkDA==
---
entry: 188
seat: soviet
do: turn for t357 mobilized by battle/open-the-attack
prev: /oLd1i8YuoIwRqfcFVtQAKo/boYj9zu7fsZr+D+O5LE=
cut: nLIA7bD4TPpZMOZzSeh4yyEQ0P9LsELcziKF81d2oj4=
sig: ZKwi3ZA1ZjrX2BlFWJrHsdI6bRUzsLfcGjI2MP+UBcyiv3EVbwEuqaiuaeEVfVJHZbCSjcbqdIe904sGRgGMBg==
---
entry: 189
seat: insurgent
do: mix
prev: NKqUuczPtgWJKcWtgTY39pbrk8dDvZMqtpl59djiNdw=
tokens: wPmv495Ku9KsvoTsc6RBOi7KwWvbQ6NrXDwVbxKqFlMop4pl/36lGnKl8anRaYKnIsLkKVYVAyAWASIUYzhuFtrD5408HmVO8IX+tyhwg5WKhZ3UuwSKqvENMh9XLAQifveMukuVdEzGWS2p9FApEf62nSjjBrE4jNjIiROF+E7etVhD/cU0YnfCoO4tAKotlMIuIQjFym3e07ALMPYUS3gLpkdKC2YXs/RV3K20vY7oEEwJ2J1bf0OVWTYXKC0M
sealed: 2iMDU1icVHeWu09bI7s5hvuG3HxrCv4dJMvlt6anZhGVhMnkGfW37TYkXfe4WjFsFeGnoFJS2k2zu7q/9CwwznrnfGQTonIuHfzVsifS
proofs: AAABgA5NM4v1Z0hqyYeZVtDWD6WquvhmE4lB1hevp0sk7RS/Cia9w8YvNGo/leE9B5SYJXuelmplbfU8Ryb5AOfPbTAH/q+vuNJsDwfEFlXQ1UITIlG8x74m5u0Rsl40vAQqgAuBw82gD6/imQQlvqmVh5tthCJnEyy/RWpbGwpVZPKjC7IVJHRp6YmboZGyH1/mmNnlzSPF9UHRR2PT0x1ArIALIKzi2vz9sFb/UpX8LYLEQ48Lo3CeNTTYz8ihqfuBxAFSnkw41a/fSUbj/A+rUPnMU3Sm78euuc9pXH0RFVW2AfY20Y3jrc41eXruAbzgCwBEW2hTyRh9cm9raehH4lIBH6euE0e7epfMLAc/e/Z0DEHFYm5X5MIXO+FkHTRYYwg3ZlDULlhCqwXLI1+cj/bp258DQY2dZrwyOTkH8A76BNSR8bUbMOFuXvZJ3rJ/sYfp01i16GoPs8dmvc43xCQLNc0AIp4hVjMS2RwXrOMLRPJfhS+sfQjBf+ysPF/OIw==
sig: R5CbKjJO3DLBNgfnqQ1jxvbiVSK88IbBLVwPiNBUD5Vdi3F3J/7XbaU8EKT2uRqYdCUziRNCvJ7Q66sRSzdZAQ==
---
entry: 190
seat: insurgent
do: pass
prev: 1SjLawQkKLFcJtTNMS4UXKad3jEo6fV5F+uiw2E9RPU=
sig: 7wdv2EsmdHMNqq4qTmbaF/YKNwa8Wgwnq4IQDINxGzuqBPGY153yfQWecgx6ZF4CjUCBH5phQv4SmioNJFnsBQ==
---
entry: 191
seat: insurgent
do: lose t291=lashkar
prev: WOBqzJ++xHud9i3UXBumuZG9b7BIniDns58ioHnSZ9Q=
sig: 2IMODhC+5DodpG7Jx2cMiTSDX4GFSH+6+fV3Fc0uwkkYi6wDLE/HHXqXbkNFPqh7RtJVvk+Lp8Lc2FiMADy5Aw==
---
entry: 192
seat: soviet
do: deal
prev: taR5hHCXrac9ixyC8hF+lqDIT7fU7dNSNJYUSAH7z6A=
cut: fEKrTOnX2lP804WkgGqvbSB+YbGax09gi61+sGFiglc=
sig: k4G6VZ2pi3QIf4VmxAd1y3mCr3PokclMLXew/hjahyKUTyLi+7T7OClvuFOIL25gPPJ9omcjTuKCUec2uJJoDw==
---
entry: 193
seat: soviet
do: turn for t364 mobilized by battle/open-the-attack
prev: oz0Lu5xdAkmCvs2PMmjSSeJKAIZ2r2bOjvf3NCnxPBY=
cut: 3OEBOTCYof4gIeEJfWfc2u9/lkiBRwkNrNiQqZY2nks=
sig: ES4/lrUSd9D/q2lw3Q4gKyQAhqMJ/XYy0/o/qRSJ2OJBQeOhEhWoVO7eYnHAqux87mJXc6fX2aTTlF1H1ltGBg==
---
entry: 194
seat: insurgent
do: mix
prev: gpNOhxUyzugXi0IqG8hxEP2w7TfnmSS73FfnhSfZOoM=
tokens: 7kk2C4aoHtywFpXCT7Vi2nJTzfnJGGlHHt5y3AcGkngUqWgcBzr3r8ZsI515KSjNkFUEcP/tsXDAYFyEafO5akoRoW8ucXs+G1sJjcn8uBF442pAp0/X3q743ZhF0NQsIuiwPwzgsyWd0ddQzkoRZG8825kawgcqi26Jx4MUpTtgc9MA9uFEkLXi4DLGDkyRHI7w2ktL2FvH1nGYzTM8PjDlwLTvRQdD58+EqZq2SLe/2rx8e3ttXCCg5I8xlPd6TLO5Xrtw0BSIe0CbBrMKual8BMbSTL2y3kak68p4zG0=
sealed: gFra+yhWGpgwIk06jXGUafKC81hrMcGeQ1ZVOAk6zLfA/jI4WsGA8hHzW9pz3S6yqfYKN8UWgc0IkR/8sYecYVjQ9uC0qlaFftkIIb5hcw==
proofs: AAABwAuLA1UR/+IX8Pp7AaUjE1saodoXI+LuZyX11wGbaFEbBYZJ2ph4OC5a7CAgfMiww9LpmH/apJsLCFkTaL+qbxIKLcMgBMfQ9jDYO6bg4Ea19ASrU1JZvC6eeetBp1L+XwR5pQSk19u41O27yeSMtmhSHnfC+IklQtxzJD85V9UEDXTiCJzb0m7uu+IMSz3JOAZ7SSd18UItGYJTpaj+OUQLHi5S+zOu5C6HRuK9D0PB0KSh1G7VRiJtPQwVN5FPxAzBXLKF0yQn4YRXLz8JV64J89ezTv6seqBg1KIwILDiDcElilRcW1Mw8Yrw+9I226LYfUjQEJjcHfF43Dx8SRgJcoqRS3cBCTD8guSyY727xML2UFH1cpFOM6JmwirT1w67VUYz5mxY2MUnTZoW/kfcHB3CctGsbKxbGdpUlbb7DYTiUqN4JLY0NNygDb1sFO92iN4jy27xpPgJzW9CyGgAAPuDLIJtd/5DiiyBgj3MnsfxcKWm5xu5Fdl1ek7gbwfOaeyfmBj6fQBzxYVXluG7QJQ2YAWO4cUBlnxk8+IfCMKRTVj0XjTxoi6KxHrY72rXxWt3Okns5wPSwD0wLgE=
sig: ZhfD0o/jDMb0HjVYKtJBU1C8wMdmurM1NrX+Qf3zFFaRe0RkFKPNGTwU5OgXl3oj70SFvulf+pzmp3WpysPoBA==
---
entry: 195
seat: insurgent
do: commit t381=sunni/mobilized with t390=sunni
prev: epe6HvaGXero9jErZodoSdzEEGpTyOz7DFSIx0nrLn0=
proofs: AAAAIDDD6aFgETtOzGGdnl+Qhct/I8Gjl+Sit4HpUwgiR1UNAAAAIM+QOAwAtN5pKJCcaFa6icPI6v8F74HjukpsK3Z14FIC
sig: ffq5ZL0vhhDCY5a9fDjC8Vt4TWrSFYPSxPSR9g2L8lOHKgs7TF+2PrLBv1McHUXMloNZjmoaETzCndo7obX1Cw==
---
entry: 196
seat: soviet
do: turn for challenge
prev: ueciX/sep1Yz2yIX4uArUJVI/8MXLEIA0FsjG4IvAKQ=
cut: u4ZR5fl2ADzmlTFw9uR789wdTvL/KJDAX686ZxgrzS4=
sig: vyu6dvSmKZzkz0u+PkNeVI3pzIDTHFF+4ufvFqvrx7hco3S6SAMyo+jQWFBfnu/K0/CUH5jdKr9FbxDJx+vNCg==
---
entry: 197
seat: insurgent
do: answer t395=sunni
prev: fmTwik2RZeiCEJiA4fg6xytwBRYmPrRkb6SSnSDPm6c=
tokens: NCjgLwj0rzNwiDNnwYWcklrpk672SlGW+/CXYfaqnUBGKmV0hojKVcV2EA3RYRW4/GATUEfGbJ6V3Lk8JFdMJ1j8kGMVDn+nwxJ5QlTGa8Dd6WNN1AxTcO8/76FuRNQ4VLGiWCW/aAM2zufMxrprhC6x1SY4v57BucLv55cF+Dwmdi9JSpmLu6DKmSSjDPSAxxurCl7PR+whDVMwvI8uHTwBFepwMyhOqBVhB190yGWFDd4XX72j4OTPpQ3cmEoS
sealed: N/TT1m/EhXu8JWrO6vl47VE2lw5DyIxJ+Vi7hp138ofgJtnd4fuUfBQPtCzE0ykjJAPYn07luA/xnbOfwxTWgm31h8bRbYk7pZI5LgL9
proofs: AAAAIEZrCABK51td/d2heAieABVmjd+nSOdCD4n03mHaEd8OAAABgAPNzue68zmAUZIklBb/c9BekS9HT9HSqgbQSU31fRHwDfHY2CKDsacpFOGqdcn2AdIuJGFhWtZz4joILe9thc4OmjceSd89BNkjwSWFVuqumGxe/HE/Zr/HZ3dYO6M+twVIS8im64NGak2HgcpMfQm1BZ2BCWLIHzsP4ATvATGgDa0545mgQrxN7jJCsXrnhdgLqF+Qu4xHGyj5oddX/swNKjE32owsQjNfdT9RMAFA88HQYEM6ohscbVnlEVvJqACQQFRexDMxnnnub8+sJKu4Xbx/lfyIkEHyj1QMQhE6DcMdpcrPA9R0Oo8cWNKpihOh8RGcbYX2ZHzJ0zRpRkwBF6gzEGc3qzAgYytIr8V62pUxO6opSY15iwlLOuaBawVp/uaKV/5mSrgp/TyPHzYj5tH3sbqaeGpFLeHllsiFA3aGEA7FdP5R03sZXiiJHLucxUoGwCOkj9brwCOadXMEbQ11lfZyWby0ZN5CSbwIjGxkbNJG4cauaXBd34egKA==
sig: ylmviMfQDIbXaZjCwF4dFP69dJN6GaX5CfwNNyCrZEMIEobEzjozCXvZpcWR5OqqAAY1nkd7FhBP2YNEprz6Dg==
---
entry: 198
seat: insurgent
do: commit t380=shia/mobilized with t402=shia
prev: L3itGU4AM0qo1tmwf8VJsd2SAdS9YE/UeTG7VaxgRN4=
proofs: AAAAIIAJGYX9En5OUbeQ5nUJEvzZYZF6zdQGmYkoyB/A5PoIAAAAINobYYhONLfodgIZpQqKlDYyt28B4z5AbB4eQYJo4X4O
sig: KlUVLtuezTrQJofheXptnVMmqf12rLE4BvDuQLdSVExu/zfCnwmSrcRYPx1TwqshPumM84ruOAHq61VVFguEAA==
---
entry: 199
seat: soviet
do: turn for t166 fire-support by battle/fire-support
prev: AbgQ2Btjvj2SFfn2A23KOgS2eJddUYeuTupwwNB6KNc=
cut: VdqoztBQeB+dwfB0QsYKlN1X4Zady6FKXMscT917Igk=
sig: EMrKKu/2+h94UufegvVjxqc5XLghV3EZn6t0WMDCU/MCcvS4TIHaKs6k6gYZRkAbTVs5VMg465KI3fGqlEp1AA==
---
entry: 200
seat: insurgent
do: allow
prev: EWC+ol+o7RJhUx6LzRMZquCOLb6RzHYhSCN05uxHRg0=
sig: 27k3+L0QE1NUknT8TMMz4CKB7VwlQ+mYuogBxFasB2hFG79Bf6O8GZCYuibnT7kKdusNOHK14e8q9UgylRoMDQ==
---
entry: 201
seat: soviet
do: turn for t167 fire-support by battle/fire-support
prev: 5QD17CPeaAfkt7Whgz7rnbflSTISMTbPPMR31gevFNk=
cut: /dsYz0uqX/eYDZZH2JGrDBpQ6UP9m7nOzQZN591v3mk=
sig: ZXfdZueFQp2bcco9AvXT5dhhyleCYAK8T0M0gNA99zyyKm66Ff3ZCy61RxgXzOdn8z1E8gDxudslgWKHcCnDAQ==
---
entry: 202
seat: insurgent
do: pass
prev: oVVb667PjRiImqy4zdlf6ebDoFCaLtPQ5bAHa6J+jOA=
sig: 7hFjCPSaYjjmH+Q4BqElLVguMN0pa/J80fW/y6RzI9GcYkCgDazhkLpriH5PNkbbgp/+syek7X9lfDr9MBlzCw==
---
entry: 203
seat: insurgent
do: lose t381=sunni
prev: BgAAHZFnKsKZBG1AtfUPfI7nVZPnjYDNKCF50SxsHwc=
sig: NAyZEmkyxLA3QDto3g/KGiuXwBt6NVh2x9RB457SoXA9Scwmc7NExvdVTIct+BKqsrHx8ubgmDauqbkENisHDg==
---
entry: 204
seat: insurgent
do: retreat to gardez
prev: s1GYKdecWSEq8PzoeurUbcvbJ+utkrhzsgW0mDiYtU4=
sig: lMc8DwoAF7acbmkYgM95wqTFHqgn1+IB0XHBxmzQWTDsZtMRERoCyHsXWzuc72nOqs/shJ1Yh/rkryQJJ2PgDA==
---
entry: 205
seat: soviet
do: deal
prev: /0LPoZ+Jj5CFWsM1g5zOcbh57uWF4i7c6TL3hL4Y/d4=
cut: 9nzQxrZ+EzURjS1SimT4uoRQqgRKwG2/PtY3b+CesjU=
sig: oNFURospCA6/C//hu/occo0xKHME5UM4ZC0fxhvyyjaHolXSn1bE2W5CXuZkIMaFugkUmTbVG8AOgRr8dPS4CQ==
---
entry: 206
seat: insurgent
do: mix
prev: JavYBFhJWM+1Y7xpNwFQ0Ypw2Gy1lA3T9RZZFc1CNHg=
tokens: /HEOFTUr7SWYBBydW8HIdB8GYbQsa7CUyfldZajzzCFwaMMC4w9XEuGXM+kVNFOOFg293ICFYHW3JaYhBLofYi43bW+gWkj7WoNOa5nciaQTru1na0YW8zuhzSuVDmNSnK/Hn/IeMHAgQAC0G40kyDfmNbV+pQ0T5MECl1GMcHJ208zBXz9ZwRsVgJKX9gKfx8wgIR9e/oDlYpDef/w2RAKt3/hXMYgTWtFjHw+EiZf4WrV4+q6/II06vcdGGtExpmGOie6QyOtvFrfa3yF5ab7+T7ylE8ZfhTy85y7esTwcb9b7bRSl/pVcujKQy+ZvqQkfiqRtEGFZevScvzcQHA==
sealed: YkH3QuOP8SyBHnNPwTi4EdOvD8baFrCy3HArBQhSx7QPfHh0+Z2nJqOEaMVl0EfV49hm+y5GdmwlMUOWNSHRf0uOmU0htlr6SiunFTr5Etw=
proofs: AAACAAzIpw3gLH09olVW8NRCwdZtXdxDInx5vGYTaC4XYp0qCuV7OHmiyrf5Q8ZbAHuBEV8VLABbN1y1FGvnj8rN/zUMDvECVj5dmp3Q6W8P4WCAh9YjCJzFNTfUg9C1PEUQJQWwqZpETE6bOm5i7q2M1G9zjr6QqQgaajCuOWEwMvUJAynnOpUNQHPUtemtkQKvtRI6/bgBwhDXRet0CneqLegMcmYhBhReqmKUlVcz+A0dF2OhxdZMH43Rx9Vh3Ha7hgelYwH6iFo1J2hdm7Y7xhG+IcvHLxJi/GrBGW82CZR1Co5v/GA+RCADdD36ezcjS2bqU9XGDBcuqa9oQtbZco0Fm4WwuVcKo6KmeSIMG6Wbeg+wfabVGKj+p9iRgLSO9AiPdZPjhU5G2sSWOWYaOPTOJE1qlWHxA/dLb/IN2wstDUdKdAtw+RfaEqG3xtfcQWNMAHycuGVU020XnU++sssINAyLfDIjyMbbL52BZp6J1NYg2fsyVd9s1jp7NVeV1wOgtx+HOP+WanMY8I09GlCu3EMfZsMkf1PH2aD4Kf8ICsd2mjtLw4XRRILEuFlB1gQ9IPjLjckohQWNLKfE1pQHPt+4TQGWQfn3XeLxX41uxFCVMqWjxggRQMjwRDtbKQl9IqB+RkX2RtL2UuoMmwTZp+J5SsdbsmvLFe5UNAVd
sig: FXLHmrTuMbbOvySpyfLwof8pvLG5NY8TTfjSOpx/ucAAfR7IMR2/Nj23oYs3NcmMp5CzjVabWXEdlSjFt+m7Aw==
---
entry: 207
seat: insurgent
do: resupply discard t407=lashkar t409=lashkar t411=lashkar t412=sunni
prev: uh9jdJeZXp8fryt27Lt2WX8JEJuSoHcbOlbRYumfgKI=
tokens: ktsI17yco7ODE4iU4ECKtcpr2ISoUfZjnc5U+2NDfznSdETLbLbtdSx+rVVqyUILDpbBDG0U7WXYd6csa1VLCZh26OQrw3kQ/Q+CB7G6Ot6q7cuSzsM2OObzPJqhqkZ7fOy5SkR1yWFHpHsHumy2AXi8P+ijCnH7XWrPtVWvYxf0qYsvQ2wHD55xjzUq2AbjsDj37sw73UMlFjv/zA3CA6KoTLROEriKLzTfR+sabI8tHcdN1LAl9bIC7SCm12g1JggqLSQcVlaBYMR5oJZWF/xAhscpfl2btZBok/AdaB/AQLrcG1gE7ggVXevX5bQy7oY4dgcJTZasO226Muz/ADgNLXnM4TR5sVwMyIYE/bY+RQi7WAxApVPnTAz2TaZVOiGPFO2zUcXwChVMBjns6ff9G+p49RQRtDSwmXDp5kqArJyYQucf+XKEc2G+yllx7WGLhPUqDw8xLW7BkPNcSd73rgByGM0YDUsO1sa2KcFHJ1aviPMeZ+qmlh6kBj8Kqv4pW0wcsI9wX2do08NAE3PATjlsZW6tMwoUSD93aUBwNt+6ZYkg/ytk1m71u7T2czIONFAWiAZHNsB7tk7Oa3YUcTfx0mx5bLX/zbG45Wf1SakIMbCVDBKc53CEYBJyYqRWazcMeTtiHunInMoMCBi08R0RVpEyUnyc75TdrG8=
sealed: Y4vkNqvyH0qMibmE8e7Bb7DnyPzv9gOoPJgmyygXH4nkdu8AWSbJF/D4qdMB5MhhrbCjn9CbCQSZvXe07Twlwomg3NTCZEPCO3/EVoSlEHfwkR8kMcER6A==
proofs: AAAAIFl1VRTb/3ZkFb89FSYUhPtBhPxJV+w4dYzwiGhUEEMPAAAAIGpMkJWVYMHDfphstxoFkYIkrew9twV8mseS5CMOgdYDAAAAIM58f4Zsmmx1B0bAQAkbsq5Uxx5FL1K4g0qfjffiNlQNAAAAIDOuEPfDywF/0lJ/szic3hBgdW5eABBgmfavBDhQ3AULAAACwA38tR6+WLq5vWJ2UvS6c/wfjrZeX8d8q4S/i/r6rcRZCpT3UP5blRSXiFv9dPexv8Jop2yD6dctMNW/8ykXk1QB4iPOg6+htMVfMgO9rtc5qke68L9dyGn0GfHnVmhfSAc5GJwGxUjVQldSZh49gzL0HrMuI/5dSUq2QDN90skGDVtmNsnCJm2qBAOGw9DYOyv5lgmx0WCUT86EXuxdtBsBv6Ci94RC/U5oEyH9VI9o1/vsHVuJOhO5yAKYQus13QrZ7C/rP7Bqp8R7WOS+OdKiq7zsmzIXf6XbhdCa7QlyDmrF0Yf9hvmr/Pm3RoTfyMsIqm8bMr5JuldTQ2y4FGwPa9PvOrrNjn15p0iQfYkeVt6W+h7QOtBdlJvxDsUQ3w3papEDzuCL8lXafpa8Vu3Hcv10WYAZOD3ol+D1o+eBCJrLomeA1aBYxoD8f++W3ZsdlJSu5yYDM5vKbRc9aEsFgut02A2DewbsQGPGNAlEA99CfZI2nZ/iHZ6EXbLBww04pXpK1at3ADqG6oL8t/8aoXULuCVp57BM365xL9RIBgyivLvxXxKq+n7siyiUulmL5BTh2FRKGNiHi2XeZ+cHP+TbjdagZ3in5ITFYGLZ72nPZ0RchZ3WHqt2hukOugJkAUrKB4gWQYB8iAuWB8hgd0C/Q7xUR/mfOR2dAKCQB/CLzoZ8t+0XVc8VUcsUIsIPsXmL8V3dSq4u6fpc+WsHz4ui8sogXNZAcTvHbV00pNtWq2IfsoU/dPtO6wVyIAHhgjXhUqk36CNsul5Il8QrjTSsZNXLNh7gOYbT95QGBhmilJ/ONvfhXlKujTuhljRCBK/h/UXrML/uWcnBmZwCHx29p7iWARZJAtFWQ0ZCWlLbqOGmFm8zHJVMeph/VgiMBfe1vergNa0wf6+NCsz3d45ZeeC5dLNoMCiyiufpAAABQAG4xs9uGDM8fjlRjw6rpwgqLvejrap07fC41UjJ1iNZAcXsgvN+ynN05FL8/5jWt9RpPk64Fn6HwpaHAkS+7oMIiRT8T8h1gPddSZZEEzQFeWwxWPOIK3ktgO9UF8S5LwYQ2ogWvjrv4ftVYRF9B86KiJYcyeHfpdj17K6mPZsKBThxIT4oT+30PXAeoga1aPxzNzT47dYZnMnCo9u7Gy0PwC8M2lMmXtN/PVFFusISbAiDiiHUAzq3CeYJ6u9HqAR3rTpe9139c2CQanoNySqMLVGC90gnpxVddozRri+0CrlBdAgMyYLuIwnmsSnl5/T/F5dAR/z/c6m3vnazIXsJ5P21065dwZCOCQkwBNxmPgzRkgOBou7RkfwJJpnJxgsrBuKsbVMyGV5QV+BegaYiIDOHFkrFMGNFCS3hr88V
sig: k2Svo6UCo4+jPQ6d2c7hTloirDS0Y0Py+iy6eEF2XnUMsQf86KIT8Ql5Gb2w2+lDXzJRZaL472tYp9Fp6SkiDw==
---
entry: 208
seat: soviet
do: deal
prev: Yb6BHgImwiu/ZnrodhjXbmW8Ahqk1kM1GS8UyrQOQKo=
cut: 4QLbFhCtrUAGgbCMMjtCc2tcPoTqny4sPMsCx3zOs3w=
sig: 5VoNwluR/ISN9C8R6JIGQok8jwGrzw27NN9a+1Lplo4r9h2m8itEtKlLP4pijcSr6be2Yr+gbHfDPmKajaOfDA==
---
entry: 209
seat: insurgent
do: mix
prev: l7rt4nx7UmidU7Daemp7mV0pMpHOL0jfSyuytg2jUow=
tokens: JBj8iSwgEy0nhzRqDIcGX1eY/nFoRfVb8nJjxc5D7iiAriaB0fykCS9uMs3k8FqQpCv3jDpbuaRW++EWh7O4R7qN+NfGakxxrF8RoqRWbcVq7K0roAlO5OewisSqf4Bqfhz6qyuw47jMwNYS1jtXPC2Wac+isrzHk4f2hSlBCHwa7ot2jPIVuTVctzEY+/Tqo33j1IdwdRj8hCvKoCq0QKiKedE0btW0gid9lK0pDy8s384JBLaekA1cEQCfTUtQojS+rfk3ncO9rYiazSHKBahpRMP3KgQNks3CbYTv4BuecXxE9gVJxaxBbO+VAiX3jibaulCP3RCaPw4vMcHJHMb72L+zC5l5+XiB3CPiJeBgqpXCZn4AwzVCoj9PRL9R
sealed: 0/227IPgNTZYzc8RHRHZi9T1r6FnRvqzJXw71/Y2g4iCIbMH3J6XiIFTyGLDLscDbQqP7PElktlmrvlg59/EPINb0dLYZQk9JZgy39RhAA3v
proofs: AAACQAoHTe+09ETm2NxN+Tvisrr5VkzOvvjWmMb1KVApyT5vCVuPI49BTyMtntEfO5mbogG2Wq4J3OxV23Nv/gnx7f4IiGZlj26ZXNNiWWahdAPMvanTjSuKHGhYkymaITe+XQNiRl7dSB2jL9H50bDSJKynmvzYPyxLjHOqWTYYirrCCgVJH6CJy5k/yP5IDcVpGSQKZwWZ3FR8T2CqjqANpX4GMVR575aBPtPAc4oPHwVOp8cJBsqC+9kXciDKVEavyw9WqN7ZYFmSVCVMOkyKO4GaR9h5L64HPbHldQTcPdGMDXtHTudNwSnx7obmZ9w1fA4Rfn7hw02Su8ZPSE4abkkMulWo48Qrx1DpxnHxM3KbVQhGZ1bmXl0S67dKOtVY+wLcQ6eSjIs/VEQilUyCFsxit/kvpwthD6lTlBo1cTLdD9wRFeyt53HNMstdIeq+ZETD4zffQV+UF0kPP4iJq4kC8kjvYPrvoaMPO1u/3WRuU08Aas+pASJgBEl4/ivINgJJxBF1dOvVWVlNxBhz2IIyZATcBjYY48a0r+cWg2MbC5eFmKUUuflstUxUjsRaEwLRSbdhSw9NtSUfTfCxos0OOBmPuMiLbS/4+wm+B8XeUk396hiWEplU13aidjXeegHT7uIWhmmnlScreFpINNfeUvcfmkmWpbk40Clea8c1BCpPiby4hmlLXYiRAEpNlxrZCFUZMRLMgStcwS2+yecGTupV5T/cj3OJI13/IuPI6G8heVn5Phap0OQb4Pch0g==
sig: REq5PTJcBTQPekGPjhkvcYLpaJL86P4oaYJVSwOWagbFlujV1hA4JEcKFDbveMx6fmH69kBRJ3Dh8/8QQbfdAw==
---
entry: 210
seat: insurgent
do: buy t423 in maymana
prev: tcrriBzQn9idhHUC4dQoWZyu6qCdLyHJSY/no4mHrE4=
sig: ZiVQYVQq4umpDvgXYGvt1sOCZVbbCUE1ouVQyftOzu1S8QGdtt4RZpogIXVSUxrvs+AnISjBVSpJe2fdjBP4Dw==
---
entry: 211
seat: insurgent
do: buy t414 in fayzabad
prev: IkA92AbRuuJasyYZ3xazrL7wA70GuxdBxDyZ4sDsAD4=
proofs: AAACwA9YcBcqaHv+978TR44vbJJ/L/JsQJDzYT7BMN5ot6nHDnADWxwHhSRQfyjq9IOgVzchVTDAVj3cJ6GfEzTlS2QOQCIh+YG8NU+8DI3gNy1sfpBoVdaAUa6m9N7vcHggQQ2sO2XN9hk5q+/CleIPTShJ3wo9K4APzlVZDa5S42TeAomVwQpCkY5N75kiMztQdN5jLKSuSKaUxYUe0Fd0dMoB4T1Fs+EuWmSbKUAKVpOvajC1HybvOuyd20HohJ1o8QZkhvNRvgkj0MV/Nn2QjBdjisw68Aql2k2DR9T0GnxZATug1JAruGOrEXDPCSYUfRTQWchEgKrSDI4rWJQO4VoJq2PaR6aS+dSZadyBk0BRBx+7Hm6nE5MDKEUhs45RxA9j5kPn4ruLyLNc9z+Yi104GXY5sAw9bhDSsU15n9eMAh0NnO6JRxe7MA41qTB8maFkf6Ic6iDysEu1goIlfA8PyzNdzptvrQx8rC6hXjHFa4UQ23E6Fe1TeXggAXGToQBj198EP4EDTvsCGFaIr/fRl1rcgFOXm4ijo04h3qLxCPu0puYAGfFAkBnxB1qwuuA9Xl/SWmMzwuh5P1zpV4EO/ohhk7jiF1D9AkjS2XoKbJ2kCLZ8t+LeactNOkraTAWHUeYWZErroqabfVfKNh4QjYEnFAtI7xq5acjK8CHtBnajSA5kpjMaE7WrDs34X91h1Tggdih7GqoPtvlArGUHs9WB+kyTLdnRTeFyXnAV4ivUNv91J8c7EwsnmnGH3A85IedruDxTTKx7lISij5my9ZocCBfdhYJI41H+LhYyAXp97NUmxtd1coAg83m3jCNHyVc3SwZqmReM5jDI/1kD3yRj0vH1wyhKPYZjMP0+ds3adb2arEDNgmgpIarI2Q0tdeJUSOB/iCztb3vFh5MMlUacVIyOrP+mhbQeIwu9
sig: VU71/UqUDgwt4beIiesrILCz5gnfPqRJkX7sxe9UTORNmw6qbOvIoRrQda7dWi2xcsoNdNTFvF0DuxuNnnIKCA==
---
entry: 212
seat: insurgent
do: buy t422 in bamyan
prev: /ImEd3cjiK0lRzAQU6MR03ZD2gfBuSqnmZnCgamBMkY=
proofs: AAACoA5ECnrMF4CUgABEsEFZFGX4Tz4q7wkOKD74Qs7O4qMHB7LOUgtYlSne+c62x8at4biTHlbFdoNqn6iYuSS59h8GJDjaJSm58PH3oemPJwo4gnapu82enMu3d9sPQE+56g0c8ayN0KBTatFFbtC2jhsz2JxGM6enA8ooKBuSwwuWASh0vav87r1vWash3LIn6+BLEQXrBGPlKopWzmXDGNoFiIWgWx+7wzZnLLOLeJOqtePE7al+TKaHH8GhRW9KTQkS4HT1+KcGOTfG8brHmUE4NNQQyi3IfUTlLQ5o7INYAm3PxDwHEq48wOH6KwUqJgdKVXvVz/Qc3I/vR0A0n8UGp7EN9aw+M8GBRBmwj5sZbt9DYcoEq7G3cVR4aT5PWgjpJ5sYUbStd+P882CrTZYJzSxJnxhCMVPo2LeRTCOwDMBSfW31/hBNvp7KFZ/xagd9MdRD6fWyxPink7bL20YJDBZV5Jwq/gs/xiFtHruwfs6iCEMYL6Vyb8wq3WpHfgaKmL2lRjNzhBsNJPLpEhzTgX7unuZNKjOJWxNeIyufDSYhDOGp4uyAroO10GurDewVzu7FDfYMyhOZ2/wVvnUCx9OxtDM45teKfAbuZlacmSbtoBgAhuQENGIL6afxGQ5TP9M2xxa8glk60gHn+RZwVUfL3fi1GOBlMOJ1znggAREHO+NtaX1P7rcKDUrfe/7cSvlYoNwGkBMAU98CuUEDlWGB4+puhXU0upJQsbpGDEEMmEsVpU8it4r1d6r+BQkeBygenP+Uc2jK+V9RcCWWyIJHVNTR4GGl36WZewi8C0H/Y7GlXT3hCxSQJZAs3u9dzcyBNOl2pgWEIQdbaG0L8UH2EPg27Hiz6/Bd4fPmgiZxWgIAS7xA+Yh/PdJT3Q==
sig: 1kllWYJ+zaDoSCYZZdGFqqknNmwAdpRrRX1sy469hI9mF+5yaRN7a7M/9BNpusz1VyFTfwBiJfT6YEhMjczHCA==
---
entry: 213
seat: insurgent
do: buy t420 in gardez
prev: tUm8Qm5+T9TezXX+RdzRwAsu273imCoV3uxlffnbD3o=
proofs: AAACgAJNpoIoGB5d23aOyHPiwj78CGm5aZPyy1EMVYcVwKCTC1Fk/8GtN6KCIh1/uljkMZplPntg1NOHScfTQeGCpBUK1ki+op+MO0YbbSOjkRCWh+dAwtAVFLAlBS0HhPU96gUvGzX0IR8gyrJePOc6/5LJPQcXatcLbbKpGg4RhXbuAFC46KX10nUi/eCZUv7SXoyiqMILy+MgKQekZhOBz4IIwP5o+kOWWj3iQQcZpmvzDujMuI/kSS5TpWxdVcPlBQ8AN4/rx3wSIkGktJ1beJtjJTzc9Iw95fu+VI23jNQ3CWrVO95DDSi0CD2opbfMeDd3a14o1cOgr7BR6w7hWcMC6dBFTo9KC3ESf9GeH7XbbOJxhWmejE10deic2K+pqwNNSW2ajkAVAMbFM1efdWktgpynISf8MDpJKXzQuh8KCLCL2/V8t/mXpr3Gc9m7xGQEa81TsOiG6fqug/cRQQQKR1dGaTe1Spa2BgWZMN4UoAaxluNAQu3UCsanD4tgeAc+ZzHYMzM9OwJSnHXAcMsS509ulENHwsZL1YRCEBGaAS6Vd48xPFbGczFlrz0uK0blKftU9s28VgWpWG0WcfQJpJYDC+/C8x5pH5gXRWABYmpWNXW1gtPkWES8LRJiWQDoeJKzJfd3ArtRexku8h9zfRy5vT9m7am/KivwBVroBswkl7qUjbJXbFnevNlU6zH+fvFKP+lSIpt924/ChC4Avr3v7zu32Fz6r2Z+UEuP1D6k+4IpMuVdMWabKEn86gxJRhYgEGzthZDsKiKV2/NsOUb5Do9CYxGn5MR3x6mQBlyz68hNdJXxdhhUAKcINAoeFrT+H+AajOF3/d/y1sw=
sig: CQ7V7cCPTL14ORELosrcSupba0xO0gHXi9cytFcnYK5n2S0ZixZ/wuhKjbjKyXWA9WkYAdMH/p18x4aoxkPSDw==
---
entry: 214
seat: insurgent
do: buy t421 in tarinkot
prev: xO0he0k5oATZT2wmyOly5ujyyjhBYpftzfP67fuIzUU=
proofs: AAACYANBlLXDen9l21/ycgdsdCYxdH82labIREhSe712//trBBIABJLJ6SxlecQInGEXQH+yUnQjmpY7Lbu87nXIqjMFhftdHsxoTRkoMpFHXdFJ7hAWY+RNMTn9TlRZq3EjaQ1UsdFYujsGlGazH1/XenmddFgMa3hyyNtezLNLl7LLDcQGqQj0yXhagoSkKCu2KPMx2BuWw71tGiCgzlysVCsD9ZfDS5lLkenOggKbn1lwkp7EBvCrifZHiXXPe2tjMgJ/QrkgvkrjmqjuKj+Xztkb2j/7IqM7mQdq0ZhgDt2lCf/GdrO7lOTPtha/xxoTfjfyHL+8lBuxpj1bevVCqwUGhbvAXNp7+E9Njz3HnzKjx7DtTERJzhxMuDxp3Ey2ggSfBplgw1oGBJBdDYXryjiR6UQTcI+T4fsUzipZineZBZy3BiLgF6nK+3qqrbTWrC1uo7cVredv5VVY9Fxcie8EpVWOU01w5BOe6H3ykmtp5VARmsKc9QL99n2QOYcSvwkHID1ZJi53gPGDdlSoY9jfLawGrFi66yi2KRBybBeaCH+Ddv88YTuQhaXFDzCtrrXP/QhgM17N1kvlmcfS2jALiB5twBdKAecSQSGjbwIIvPhNS3pk5noZijjnjcMhyQNbwPN18N+BI9yNgrNvQivagrCGbK0la9og0Sdk3SBkA/3rHmQXWOtqOHmxioHUNyFhJYPzvCYJkVc56/p0aY8EfUBoj8DZ/zsYBtlqDzeCrYNeEEn5NHhQsxsDMHJLqgvjkYfiMCBxqrarM9cFnznQWLSmkYI6CcfP3XauFfwi
sig: 7yo5J//nl1shqfcxYh1pqOt74Q7G1N+FTRAfy8oAtjgkvFuRWrLhi4RIQ3OUZBvaTmu6ouVqCu0SyLyfJv+QCQ==
---
entry: 215
seat: insurgent
do: end
prev: 9l0Q1XLTE+NETIcRLIG9xIdRyiMqK6XEL2nEd0AeNWI=
tokens: GvQLs7eb5ZKINbnpsgXC9tzKM671ClNdH+pOa8PDlzjMniaBtKAl7M6ArwfGzBAw7ZhXoT9LMV+x+HuIEnwlQTjudI1pqBRLhsRBwg8QZUBZ4Ku9EP1u4gVu2H0DhdlKeuZz7qCew7+ByCBw0fMp9rHSPfpf5hgWRZRSd52/Nnf+NiW6tVXPRCw0puW+NTkJUKRza4nFaM3gpKBSlvrAKGwFFJy05hSwSt8t7eMyo6wTry7fR/qTNBd6YITdhG1/7Akf7lnH4rRJ3YxHXGT+9GH6jkhKT0ehzhSE/VccaXFE6ps5O2IAnoXikU+a86FCgBKLc2Kz5YrxDNUSslkfHkK+qKTayGbw0LYN1tOND1bGSf+jvvuDILFYlUaJTagX2qqIBql6GLKLILMFQOVWyWedvB6xk2s/KEezqIvEnzkcHLOEljct5b1A1RhU08oGPFC/HfsEb+zC3OJBIz8BeQ==
sealed: MHXC3vaGGZYmuDMhzTWOQi+vt2zAXR3TW5ygwAXYuZW3ynsBJdzv+U4YUiAp8EkgUr6dw+q8K3GZW5MGrDZFdBWPmV6Ok+Wwe2jRoQnXD3uqE6o=
proofs: AAAAwAzHQbnorWOYSk0NZ1RiZ27UwkUi1/0vAmpS0AzvN2YeA2TgJC681+dEHa3ie0n1FsYpLIEhDL1Bn7RxmXnCn50FBZbquOCwBq7XRamEz6CkhMiC+tGCSOBcUjjeqab3Sg4Aa7w1cdzaq9Bd9piODLobltBKtd4IE3R5+JwtaXDdBRFJc1yBF58tujLIp6iNw6722+WMwNO8+TxwMrAiX0sAxx8JJwUxbML4Q0PRQ7ggZxt/QoWcl3cf2iCdHUcNvgAAAYAOtuLF1BYwfg4UAUMUSDDgML3ujQN1YqrQbeTv1OEMCgNoha261RGZU2NbwE+eMWkYhdjT1UeROqJKDLNSD7PpAAsPvbFRqy0PW9uhWKn3ckxSbNiiZXbFmAalMMt3sSoLNtIe+uRZIqHR54bVmTwfmo9YsVNoAU94U3udZBBMpAAtiiX/xI3yi9/UxZaITAw0h/wS5v5BE7KICuk/vr9VAG78oAAjH4aAj4cLsQop4vuooIePICM+qBKMddrMu0kL3qSo5RIcuns+EDVPMVwy1xWpujTeYAmE96QpbVzHogObmVSCJHLzSzQTuHrVCo9nPkE1HbxqSt/n1cBxBXxRDqbPsDeOCxUQeBK1quLCTNFuPKx1DULnfv+lAvzkCj4HzzRIPPDgkezcAdb3SNox1PRj+cwOC4Pu8jo93+wOtQa7v5Th0I6emWT0w9tgFzheqpdjiV5UMvKM4p9s/jjGDSJ5McqBpXPLqpxrvhqAKpLkXFtCMyhu2DgyyhFFJ4UAAACACFLnti+4Ewfz1vHk4E4B6OrU6FfBJ4HNe1Cu7SFmLAcG0LsrO22IQUIe29P2Ejz1UfcypjsNzUW+WHIK8THYPwsIcR7CXg5FrBrjBU0QTWGhKWuOwdapRgWHNNsmcWLiAXlQfD24kDMg1cO/98t1nBy2W4YF/+ssCe8fy8Cmtps=
sig: UqYbyDFzM+eF420cZ3S4i9H+nr9qxKeOdc88n/fyp9JfVvUE0BVrNu0HzrVOwl4D/XvBByQb/NdOY81J1ItgAw==
---
entry: 216
seat: soviet
do: turn for plans
prev: U9TFAlD4Xm1z5A8EXdZZ2UOe8bwbF4iQH9/XDKV2lU0=
cut: TXVTP/xBpfeNlB+bcZB6DYNh9HmcjPPHzVy/yhvpxEQ=
sig: 2fm99OZ7ioO15GIgy49sVx9OvM4kP7gsKHKGndrTQ/Z/JfPMUd+Zj9SVOUtaK7rPGI4Up31Kw3W8gjyxk2xTDQ==
---
entry: 217
seat: soviet
do: major discard t27=card t28=card by posture/defend activation/crisis
prev: 4GaDVorboxJecx1J8Woj4JtyQ8F1C64RHu67HNZSKPk=
sig: asQH5ZmJs22pOTjTqeLdiEMNXYSekjFiPYsTUlvUyapYFPpulCGBmX1sJ4LSHk5PKwPfhsKSWkS3QktaRdoLBw==
---
entry: 218
seat: soviet
do: move t403 along ghazni kabul by movement/relieve-the-capital
prev: HJRmcVrV6l6DvEQmGlMEObN4X/yerVj9heDuJzIQvC8=
sig: 21WGOn5znNkJf3Fq9VsNzj7eU/K8qG2B3NPkbOA3YsX0ujlJEMtu7+hhOLg0zAc9EjylV0Q0aYZjaWqhEriiCw==
---
entry: 219
seat: soviet
do: move t163 t245 t358 along ghazni muqur qalat kandahar helmand by movement/clear-the-road
prev: pLwlMtYJKV1i7K0TwJcFTKkdhrOqnRf5929gQ2Xn/nQ=
sig: qOrjhBxnIk79NOJEPP/9YGs4SrVlHk1Ep+O6inHs7L7Rptqk+idbrEOCGAmViggn28AT6KiPzbw4ptVP6xUDDg==
---
entry: 220
seat: soviet
do: move t171 along herat shindand farah delaram helmand by movement/join-the-attack
prev: jQxv1kvY32vM8t86G0z727xEEOel9+ptJ69bwiEr32E=
sig: T+1FvjJpC2z1RITDo8VbiyEgqNNUrO1a0TttPq60+B6/C0BsmNLoxRt0FCSts1v0Nzgn8k+ISQ5N28LKRKdHDQ==
---
entry: 221
seat: soviet
do: move t316 along herat shindand farah delaram helmand by movement/make-sure
prev: pszG5eHrqdOyDcf2FqNCjaDDyfe6MpncLJ+o/Hrp/40=
sig: wcXUBMSGeBWVyVvOEtRAmV7UI97ePRsVqxoN1I2B8HUzDr3gwihLDeVYoNkY9wnisFwMveZ9/9bNX2TEJ/LJAw==
---
entry: 222
seat: soviet
do: fly t351 t382 to kabul by movement/deploy
prev: UTp+d4QtxGkdZyYw377gRNIBC5C5wjnZ4fvchPXLx5w=
sig: Vr/gXghvpCt7OfzZ48N1A/3KD19vew2HeZV08OhWzKjHKpyiOV+MVXj2lJUMwgrYSHENvpmJSttygWmZ3cKgCQ==
---
entry: 223
seat: soviet
do: move t389 along dushanbe turkestan kushka herat by movement/deploy
prev: vcODC1EBOmUVKx/9JQhU9bN3wj4zyPphiNwgQvhVCV4=
sig: padx3uKqIdRrtND+2FEgFvxqeoI+8vNhY/2Qb1TkofvBigF3lhK+s64cRUtJUKqk91R1Oab+TXn1tZEHl+G/Bg==
---
entry: 224
seat: soviet
do: posture t170 by movement/dig-in
prev: y4Dg46J3P3XU1xwCZ3bzEZ1OwrpwXINs7a05GJyHV3k=
sig: 9xc5VlWg3DYXBBKBkOVV+7vS2WeRBNaHqxxh2DBgWojt2LAuDzZkezJhJfLRnAYFW/qcaKKU1q8df+jn2OT+BQ==
---
entry: 225
seat: soviet
do: posture t405 by movement/dig-in
prev: MnidiI5e15FRgCMNAoJMWaoYhGQFXCmzxIrrxDrolhs=
sig: V13dwS99OlFcRbT2K35CO9fZSP0pUL+TU3ooTOivScmOtHV7oU6nqgunSPCgvat/DCd7NA8YaGldwqJT5PLfAQ==
---
entry: 226
seat: soviet
do: posture t404 by movement/dig-in
prev: WRHhXfaNDvA4T/Nd55xoe7uMUvceZ140HP6cPJ0gxMQ=
sig: bfu1ohUdESLvAFLs0UC+4V8mGY8HKjXjCVKs8X/HHEat/xb6/2iabfzLmm9Eyt/H12HyVTPAYjqbrohAyxh/Ag==
---
entry: 227
seat: soviet
do: posture t154 by movement/dig-in
prev: maA5XxSA+13oIMOw1uWaTAUjsxWf+Gozr94PtNz2DaY=
sig: yIL5Bp1EtkJqUx5P6AlZw/uny0pcy9yWWaZNIzBfQph2SZLAFZf2KsCgvcEBMJoov+LLtmriPHdiEzCV38CjDQ==
---
entry: 228
seat: soviet
do: end by movement/done
prev: Xwc619lEUysRX2zbMIO97A5RHSkPep4cupYTWfq9qpA=
sig: kspzIYJk5KCErA1JAwX4gnLPxpQ/rcPyPohO6vGmXvXHyePQKU4YkpNit5mgqll4b6yyn+JBa9Emx0D9oc/sBA==
---
entry: 229
seat: soviet
do: turn for t245 mobilized by battle/open-the-attack
prev: eAFFwBw6dXRgYHxgcoIJ1kH+XC3j4S90j60Ig6+0J8s=
cut: 4TMh9uL+s7N3AIHFKtGssPpr5r5g7F+x9+gpfhrgh6w=
sig: aNAJqkmHRY6Ble5i65SN1DfgQhvYVKIfSHC60C5EA1rdOXaZUcGabC4v25Hv0wa1c8KrNMHGkV4cmn+CngczDw==
---
entry: 230
seat: insurgent
do: discard t435=lashkar
prev: OY7ga1dQGXFoLYqIWpys3aUjLlSLBtVCDt23ggFl4bg=
proofs: AAAAIJggDzxkKc+8WswZcMh2a9D4BXg45wsvnZ0Fx+EHwY0D
sig: MxlvT9MXQtz4ZHnEgznK0L+UW5mI7IymwUX/IQZVlVr2lO5z0cLDG9VDHwQoes6MlFHU4+8yoCmeGdws/CHsCg==
---
entry: 231
seat: insurgent
do: commit t235=shia/mobilized with t433=shia
prev: gMdjlchpA4u3RSXqSbhX27V6Gq2iVrOVF8lHjEtdFKs=
proofs: AAAAIMZJ+qHDx8+dO+b25moMxINL584cSQNGeuLAKAPeDvEJAAAAIJIKOwlouZE2AfEf3kGyG9S4S9kbd93189uuqhE/uPwI
sig: LMbqQzHzZzoGCHC1HoU1jjDATlcWkNFYuHfhEYbzp1XIEozIX76mFcx57Y2l0MPrCV5le0NaJR2LIXthxDExCw==
---
entry: 232
seat: soviet
do: turn for t161 fire-support by battle/fire-support
prev: RXbbP7tkfUWpqoQ8xIAdGEF2oSm0QAed2SZ2mC9suOc=
cut: cvqSnsdunVCIAfGdb60mDicNgIcdtMinw68YTmOwLfU=
sig: U8OP5qr5ZvcdTNSIXyzl++jAbBskMZ6m9EdLGBBTGcBhbzKgYfED+qzIW076m6m2zQuCKIgQf2tiU2FZBkdOAA==
---
entry: 233
seat: insurgent
do: commit t236=shia/mobilized with t430=shia
prev: bUcaIuzkdR3RpulcpSk3oU45TguHDE6WMcfvYJQsTVM=
proofs: AAAAIOPK8G7Yx8wlhPsxfXNlNQMKRFhwuORN7RddHn1jca4OAAAAIDNfofxh9/hLaBws9T5ZuPa2TssMHHORmEzSVXz7vvoB
sig: hpDyla1yuA4XdSRRuGMLEi1WoEp3OAjvVXky6s4LJpChHZFRqAUbBEjT1ACZqUJK0d4mUb/+W04dHn4RocNUDg==
---
entry: 234
seat: soviet
do: turn for t168 fire-support by battle/fire-support
prev: vzAHCOeP4yWMFTx6xanOK6Rg3vpLgiG0bFKefwLQ3K8=
cut: usLZQg2XcgUKm1NkhiNxq5y9aQt81fjeFmf/vDG0kKo=
sig: +tZFOqWg1Tnnf07vSW1CmvYsda+eoW408B1TfGQzMPZUClVTBuhsATUrp9HMvn08z5t3f6hBd01bAZ0RMKpfCg==
---
entry: 235
seat: insurgent
do: pass
prev: B9Fgp0Q4YgsGR1j2/SZ4Zu+xhTGflep1z2NvBrVJkb0=
sig: yfixFYEyKgOQVZrwNSgGG/2/d7bIZHvmYDSxl4cfM40e/T1P+PvXJVedp+ov5mZsXDyBwKNJs1EWrXR6DtQWBA==
---
entry: 236
seat: insurgent
do: lose t236=shia
prev: XI/GNCvmR1G6vmk+VcbHuKcPhQuQN3zBa+L/dMehR2I=
sig: yfERzTwl4P+MTtSBF4Ryzr1l6BRV1CJj89qHcB+0aO9ocQ/k10jXu1AiM3OtcrqQz+2KMz3iyT0spJeFzU+iAw==
---
entry: 237
seat: insurgent
do: retreat to khash
prev: rRCPq3wz9ex/NO1FsQXqGPaMEnhhf3E9cZSAqwsHK1Y=
sig: NiUjzbCF+vdXivHFooqZ9H+RD0rg0BOs9hNJkKlc1lbmBlwKyG70bjU4EyP3+dvWkDZXV1ysmqJzYIODYmEyBg==
---
entry: 238
seat: insurgent
do: draw 2
prev: dpQby//aAhnDCliCzBlC6/rkKE7/bYts2b6/RgH1zQs=
tokens: OjIr3rYL+JZ60YoqbBgBh4zNTObFhhv2X1rO3JnvjUF2k/zYOr1jW/vXHwy8kqbeFP2zfLgQtA0DVg2ZZM77Cmhi9S5mSJhEa0rc4IMNMKU1FJ2bTj5HbnZlY2Te0a9aruXR/8Xf7OXdbk0jWGfnMBMGvEyh6ilu3U+ciFTpkVXo74CjMM5PBrpTVBl8ZbJqnz0/ZfdpTrcU2JMbuN6YGfC9FN7fzH7mCjvQEKqs48/WW+kkY6uQxY66BFHWAlRUsrqt8tNotZx/lGteatJv0tiDbGxLkwEsic5xyhRgiSGc7QrHmq+1xLaGDGfFdZV0oKfQvyBiQOOXn+4ZvY99QA==
sealed: wwt2wuEbc70jfOVresdkaVRLRI8fmoPRUAaCb2LYFQZKJvdj/T/dcG9sP/MjxqLlWGW1rbsX8WrLpDF8wh8sVn8FGk9i6gFX6lcpW1AOcok=
proofs: AAACAAdrrLzzog80uAKzXVEhL/WvCL80sGO7t7WMMbGKpI3MA2I3g3IXhZb8FKssvXSjMHn+LJ4MOvAdW3Y6SwJ/0ZQNfjOQpM4twXCrB9dcjUyhXsmokh+4yVZkVKQsjMIw3g0jr74tktfnYu3mQWcotUUgb4uGcb3e5+knFuPlqwFmAOloekbGfz/WNQ3niD1w8YjwOfbz4c+oEkV52cCidMAL3shIa+cKumPjzeVIYP0oaFla2lkaevwACot0BcR7HQj0ZJDGhavVqhNYzg3uZf9t2GSp02HllKm+9Kpi5FA3AApd2QBc0vClEoly+yuoa7NKWu/+92r+wNYfzGu2WAcIvNDGPbvr7x/hQdkYTN69WSMJ7ZVPIV8WBQ6hJJk9LA0mJRhgGR/p2keFRwhVabevxeevnJhi9w+UFre2O1ptCt1yOHml6osj1f9eHk4T/R74PTKnte0ZUEWsrFtwUjYMPypfoQqHJLsGApNIPClrF/La5/pMdf0207SOernw4AV/BChqH+8hDSAz9WlCuxg6EAJW09pIBw7T8GUecZT4BlPVZbQnBBXkkE1Hbx3LWklb9+dXeZXe00UsL/GcNcMLGPCdY/yYLGidH30d1HxR2UGEO7CJwo3zu8aycaa5vAaLv+xFrvvzB2Ku3T+m6zGPb8PS//rwB1up3ZgliOlX
sig: pUZLzCRaf+BctfkGCpG7+yvKtv0KYX2NPfMoNOMVhkbxc9V7ZVJF27c1YPmW3anxXCA1WJIj5xrg0MYMNWsUBQ==
---
entry: 239
seat: insurgent
do: major discard t457=lashkar t463=sunni
prev: +XgxlMJ1fhK9k/E6UIy05uEQFzhmqZukZn21rlsPLt8=
proofs: AAAAIHTbOzi4RWrWTKV7tUtsSyAw+vpwNhDHVi3ZPin1DzsHAAAAICJ7L+GoWP6amegE2EIU9/4zsUSadACpUCgVR104FYwL
sig: nsU1KArCEyYBNxQZSEWMWfUVfUjvb3HKMEEb76N7C8TR4+CPBd5sBhZm4/CxZFPHZPFf8K/YfRLmV4FxIx3cDg==
---
entry: 240
seat: insurgent
do: overrun t442 t443 t444 t445 t446 along gardez ghazni
prev: sqjpEd3zPe1FC1e732nedBb/z/OSV9V8CnXE5n9rlJ4=
proofs: AAAEgA/PSlJhMHX7F86Q6GEENEHB93rrcLssxYOYvqdVPJ8lCWHAUslVCFLV9Z3TuIB6jWZkdCYCgP8FShCmXniAX7kOGqGdLRh7y/P6CFGAb4xJOTO4K2TrNSxv1y207DJG3Qn8mvqnN2K6BHOANefqfcEg1IgGnBhCpA/8TRaTpsXNB4aiNRFZ2ZxFG9gOG60P9VR8s/TG88N/uzEtwwpXY7AHDmyS1gOhLhhLCnHaNxAcnuhSZa7NgzeVSJoh2j3xQQIU9uwFVe0YqgpixCS8VzCpoTocpSLGFnhOuMYMFv6tArdDSR3P9JrNd2B+6gN4iD4UEa9I0HIkp4cnvPqhLacCRGAYejtEPH+E78gVu0bs5wBUGSV5gSPV/h7eoHwlVQCTP6WZm4FqX9L9tva2MEuT60fNKTY3CY1L5miIiHAeBpzdz+9vlXXRXoOnubN77S193CqvklgLWCjQWk9M0wEIS9D+2MiW90DoQ8pVdUCzZcMrjzG/OQKyNcFUUjX/uw5W1TEl2OFnaec6hSJ7RGRlWFz+ixzPyqSORb2EG4RVDhof4/0vs1UAje2yOrsL7tGcxbo0I3/3DZkwNjKV5LsIzjmanziVe0TebAF2SXR5V8tVaOt9/Tt/LAphq170uAv/nZ3cUs7DMDsNGXIrzYP7RIZ5k4KHGl5teh2QpHHUB5bvNqIuNTRgLtAv53kbWCchcR+UQ3XEYHYQQXVpBbgDRnzkr6F1045FK1JoD5EcWliI3q+KPsZGY2CfLVsM8Q+DnI7SlgxX5kzXQJqIGnb1SmCxrD5ZsOZF5B4PNvwSBA/KKYAOYM3J9N3XdG8DBvKAqOwmkR4NaT6RLMfDOmAF7PjzgLNv3vg3dG81xLVe73x22RCvZq6cvE/HLLswMQ6B4OhO7l/4VLtoqmq7TC5/H7izec1Kbez/L/iSmoLrAJVTkhDwfbXFx8UxjRqBmSmoEya38OiU+s2mbxJy7q4LxhXy/nksG2RIo8KTAJz2WUG5kbKn14JK0drq3ARIQg8eHfjcwELdtzBSI5jm40a1k0USGxjREMesO25S3oaOB9mHHLybUbLFaDuedaGcvm+XTQqR5d7rTZjk+kaoej4ISwVUL0FKAQZ3/DuqREWFMGuK4A0Th87i4sRD2SH7Pg3TrndeM9e95deFT5Zd4l8vVCwfOZWYdXX4mvZBNWwyBJRElC/WpyWFFwoPwCqQp231RLptv0v59nB7JIMmg48LMbNjwVdAONjdZ+c+V8XGmk+RgJrBQo7NxDXYwKYRBAykNFcR6ANjiUWw+LIodA+xzDlhBGwQND4BcCi25nu/DsofmDjOKj5IGz84XY5T1H5QJNas/7Ys16ungOEZxT0LUjGS1ICpCQ2hs/umhq27Pe7DmaunAtPYdDcK01+1QQlnWB0rjESlnGg4YU/zPX4M63vshS90yHjsSN7v64jOBQ7SusZcopRljYHDMRcOj5m35mrCneNihWPf7cbNWrcOKTF4A75Cejf/cn5nMN53HIfB4gV5EDGsCATsuf2c4QAABWAKd8R4WdHUDKSKz9i+9FadeYHxbH/ZLDMKp/ALSlQRsApMRE7chqZZAkqQBk8m3g/JD/PJv1Z+ybpmhMAIAOJvAp/BX8lnLlE8/8y+hW7p7Tw1+8Qh2fdpgbjWYq+pGJoL8TPwOJV4mZ97mrzLhYVQPa+IaJ4nquB7zYH8K0kMFw7v83UXQ8d8fizL+MqLdO20JBNeVC8Kckja83v8W2zcBs5nUlwWtg7QEQdtM8GxQ8njw9fFUfR2rqTBFAncwqIH7S1nQPhdUhhGfQFBY+e3v3aaJAxY9fnwnfKuYWdHEw3WMJZnE4iTo6RjwHbZZBXgJb9Q/Iu6zH+gPtt9RaKCC9cPQm8wklfOWgPT72QZ/WbDY65TuVKb/N4sp2wZTvAC2mtTllEfO+ABZKK8Wqm3yUPk7rdOgrR0ugL6ztEVwgmV72CiXYBcy0ABURccHGjwwBLyWzgVJxXGGnBjhaYnBYdsgI8AaMD/hYvdrNfZhh3Ac2dkf1n/x9MC6y6xpJwBGCebq6GZjAz8blJxog7lZUnkrRg37oqviNHSo0S03Axs5VsuJN2pGZfSmFs9zI9fg4kVh/BF8jqGlEcJWM6lBbN9FRe5nuDgwoBBI32Sdc0AXrQfERxYyxC4BiJsMGoGRc653HsnMFQAVMKAeSjzdrnduS7jPBGUF+8jhHcN9gnKsYO/M+2BbxT14L/NgPVRwL4mfNRMu17X2x3Ysg9zDqxOOuvywRQEPVwFDzwFnhlJ9tQn3T2siouGYD2PGQAAnrq2yKQwN9kB4xk+fwX65b5dTV1R8sNXR3VK3piTFADNkEXBvHOl9m/b0SzoSLz8fJOSouS2uHsoeFlWupCmCiW1l0GssDGma51WVMa1J47scKLZLCtqQCwN8lf12Y4MFBvUdiH0LrT5EVoDIeQtdPqScOBaq7CNw5eeC0elPwvkewpBi7WcTab9YNSLYNa/hC4XCdh4kEjRshp0Nl+VBzx57BQ92sImCIGdkWijPm7oDX/kHE/B7omLuCbYSn8AdOKqvvDHupxjlkbjQTMELFvUtoHezQgBt0W3w99CugGnBipmUx6sARHd+JuH6CQ8SILe6N8iS5FnRFll/EO9Dsn2b67LsOIstafvL8h2BIBWHRrg+Urh25b/2tdF8f4IdIy6sUEfPF4AG76TrZeqYixDMwrtQs2gh5At3SwCqApjQiNKkcrvwAwR+6VjC+BhDbHRvZyiJJsWZt8010NNBAkoLdV0N+EkNohC9CfKPRltUArmxAQfqZC1lGKKI4YLN1NVS2zOaw06ft94zTj6cib4NvchNwn+T7ZjWiFzfgqZyKRLXROfncWPYybOgn47iEJfT3dgypHu2tMTSasWDjX4xmBU+icwkZhhMzMeD0euBn6J3XhpUPCVTsDpGQ8NPbF+Aoj1J1Ox6xu2Vap5nXcIFqN20G0SJ8s4IfQYzw6pVY92Y12zmZF6R+l0U7g1CnwY0JsP5B9MrdnVtKhpAXKCf2ogyX758dpGLNFOSiPJCxv4+lrWs94CN/BbgGAJnqLG4C0eQVeXp2DtH4Fo5kF5mT1e0G718g/UQIAmUQI8Fn8jZmxft87L1N1rdcG2RBT2N2DlTYns65lvfnLmBr3jZbSleZd4iS6bPyiT4tKOUZM7zmI4SY6bxqrf6g4MwXuOxpc8CSAHHZkG9daUWqCuUF3zMJIRiQEN4LVisgBi9pk+orfyhfy45M1tsrCf3FzyMJhHO0ssFtpx5PFgBO4Qd7i8Xq6Gq0xEWXm7vIvDR4kHzVgr8r5OTmc2FrcFTUgajI8AQ2ruHVC5eK7C1wKAIqzS525B2ePe7ea/EA==
sig: 3OD6cMxtMXNEqVsVzZNIxUHcciPjmnP1M5XZaKZsG6D8OqGk1CLIB+gXL2c96S3X7ITP/C8B0r3h5dK38lFdCg==
---
entry: 241
seat: insurgent
do: move t314 t315 along murghab kushka
prev: WrgmTGgoffnO54chUvIN1c8GCOEa5wSdhw4Q/ye+jjE=
sig: Z3szxYhM3H4cFTIfwbDRtI9BtJifEDRHXBBTXp52fUX5iHmfHB1pHInPFPXEo4gm5dzL5C1xPVqvTRWrOaCmDw==
---
entry: 242
seat: insurgent
do: move t439 t440 t441 along bamyan salang
prev: Qa0++GGotWDMPWbU9d741izAdZxccIBfqEljyp5Ke3w=
sig: FM+H5tL8N/IOt3yO6IMleAoxvCdsDILiM/zyRHhR87cEcVf2l9MgS+yGni+ppHUo33ZGRbs4QimEmvGhadtiAQ==
---
entry: 243
seat: insurgent
do: move t421 along tarinkot muqur
prev: 1ePngq/3PTP/bGbTEHbLfszgJZnK11Bz8Asftl3PKcI=
sig: eorqsj4uOr1wAh58wbCHRShYA4hQ34lp/i9l7eNWZK/F29e3dz+xQIbdChqErFwQSlO9UZKg/BSJdeCUgIRUBQ==
---
entry: 244
seat: insurgent
do: end
prev: zw5iMr5Hqb4WeGrkUYw5AjMPgBQQ94/eAP3t75miidw=
sig: jQzAlcF93Aa7wuOY1iOALjMvVtYKg2fxVSGyFTntg6hNiWrAg7+79xzRFnkW0yezXNSUqhao/sHLF7eXsyK7DQ==
---
entry: 245
seat: soviet
do: turn for kinds
prev: CTk5VBWbCrmyX0k+/Lw1+jQsQuTDPtJZDm74aSw+ebE=
cut: lajfyX9eG6c5cfqFFQ5tEXc2PhiQhXJ3hwGJwHajCLk=
sig: FpHFStlL2QQdz/bJSKabEYT1lfoyBfF5125+iZXEc1LucjiL1U5rgBgVrgRbhpKwfwE12HTtQ7YLuB/3W6/oAw==
---
entry: 246
seat: soviet
do: lose t170=armor
prev: ozcO4SA88qyfEB+ePJNX37UhE4lMfwq8K0NrQnwMF9I=
sig: pwCjJDi2vJ7H1ehJVIkLRTZV2i2fZrDzc3Hrao4Vr2AGBtf1LaFgeO0fRpy2sxQHfUs4vXSN3CYiBw6OczCwDA==
---
entry: 247
seat: soviet
do: turn for plans
prev: zTQRFr3sXAFPMfxJ0LrCgzmSrAYI6Iv0Xa95cXDN5XQ=
cut: Rv1EjH/8MflT+PApVjY9MUTov4hlOpm6rTlkU6IHB70=
sig: puzTjvXqW3nnmooXsrr4o5qdow5LY5MlXCxFSOOYRrpE59zCAI7uuL/TeZhX2gH6/iYlkWAr0HxYczLUJcjsCw==
---
entry: 248
seat: soviet
do: major discard t2=card t31=card by posture/secure activation/attack
prev: Irb0uzIg0c4xKaryVWrp1B0aMQqt963cqhCTbAqzbB0=
sig: rrhrQM+Ej6qT/uVP+FIMzNd6UT1AbMU7loHhhIAbLw64xcs66WNDGnT05sIadHLGfeTFQJximn2tLbltti0ABA==
---
entry: 249
seat: soviet
do: move t454 along helmand kandahar qalat muqur by movement/clear-the-road
prev: MerkMS3axXKDqoronIi7iWgLlOWqqJpoXUNYcaKS09E=
sig: k3DhmOUsw1HzimpiuKIcE5hFLHmruOKsP2ILnoBUbUEeUgGW83RsMcy6OH5sCmiZnC84RQFkWG5JHSsPH2XRBw==
---
entry: 250
seat: soviet
do: move t358 along helmand kandahar qalat muqur by movement/make-sure
prev: qRSYznYYQMzCi/zTuAbUT1NW37DZAjyJyErjizV40YQ=
sig: VjPGa184dc5vMFyEhOuCcMLpy4lHIudcuWFQ0Y312ZjC0Oj+wEe5BJNb4u52CH981d0eLlTHyZDxjJidMbkHAw==
---
entry: 251
seat: soviet
do: move t163 t171 t316 along helmand delaram farah shindand herat by movement/close-in
prev: U0fBRHhNcf9Rhp2z6avXsNdN/uCP8AyzWzI6SCqqDuQ=
sig: Rd1E+47GWThju/cF8Ni91E0FKEOIbdT49X4H11F+5qBhtwF7YZBFjFODfXTXXY1fZ7BSbsH7dQxdPPNRQPDTCw==
---
entry: 252
seat: soviet
do: move t152 t389 along herat kushka by movement/clear-the-road
prev: 4Ws+0jszdOVDG1UTZK0Bic5GEZ3QlG7407C8RqhzbfQ=
sig: /eMOkG+Dy+BkD2oYefrABh4FEMdJXCMcWViMdXcCUouilqc0WOioERl9VJ9QiwNuPRtpb2/RckOMsq55mZqxCg==
---
entry: 253
seat: soviet
do: move t165 along herat kushka by movement/make-sure
prev: gakXFkiwulvZS9PbB2fGfGDHe8CIrlBIw4XcedaLfDY=
sig: PV6UVuoDGAHWkMyDFKn02wVHgAQ3/Z16SB+tQS/q+pJbs/fcpejVWsSXAA3LNAPdCHk05sZ5Y892fw4woxKwAQ==
---
entry: 254
seat: soviet
do: posture t456 by movement/dig-in
prev: AsFiLSdOt5AIE1dKq2dISphDNWDJOoae/dZ+gkDSCLs=
sig: 9APiBn7ycoxi3F0+C1/TVLnhWSZ1eEGjn3tYcM7W8lXFR+Oiy3DSCTCAYPJ62kATFiDXJrCzqQ/8INNEzEeDBw==
---
entry: 255
seat: soviet
do: posture t455 by movement/dig-in
prev: qjn1NutfoADJ0+VYBm02yBIzf3wGIixyi7Vud1bqRF0=
sig: IeoxtHqC+L+J+/oiJLLdryWJPR4yHhOVGZfthG0AAO9bCjFuSK0H/bqcLIhjGpXVLB+Og0yxOXhI/q80MSvnDg==
---
entry: 256
seat: soviet
do: posture t351 by movement/dig-in
prev: ZYZKS4IXJp2gWtRObanKQd6EyXpjB8IHP+iltRU5gP0=
sig: xHoAA+xpp5ZelNMB0rvD8yJRzpHZ40dOVu5lWj6g5l9XDWmA6rRIkC2Rx/x94wVLbyKq6qy1aTW0H7QbvsKeBw==
---
entry: 257
seat: soviet
do: posture t382 by movement/dig-in
prev: piWF1OQsLYtpr4/QYYgycKGV2F+QF0awuclrXRBM4MY=
sig: Mc91FCPw4jOlM+6YJfI64VilEjJ/ezc5yK5t1qsWXx9JFL3J+mPv52lSeOeT+AGCGDycts386yssR0gS94u8AQ==
---
entry: 258
seat: soviet
do: posture t403 by movement/dig-in
prev: 4x+KjMyfLjHRdfTmEsUAtgQ/C8GTSYrk2ykkpKv8pf4=
sig: G31B+V7mAAG8ANH797owHQAA7sLHAVeUNpA0AaQTBU05lX+nGccDgKVusaGZL6f8chD1sr1UeCHN+2DwynNkBw==
---
entry: 259
seat: soviet
do: end by movement/done
prev: 3kFvoaL02WAxEbkolwkns/zXZ+jTCNbsBwVdKNw0+6w=
sig: PV77Az8LT/acHe314kvcW9IgP+Mic2VM69Gv+JRuWCINOmj4TLP3SPEghRgZZHX53LlmkJnO4Uh8zgNRWJK1CA==
---
entry: 260
seat: soviet
do: fight in kushka
prev: 6jerSkmRW9tTXp60w8TS/kE/1sMlj4PAPAuqItra9yA=
sig: WNv4h5ghIPb51siu0RP+5deqbE4o1KNHuv5DbT/F6Tf02a8WBHe5/2LW5ZS68DF6ELGTVncwVzt/6AEuekBLAw==
---
entry: 261
seat: soviet
do: turn for t152 mobilized by battle/open-the-attack
prev: G0DgMc1Pyi6OGcYXLXGm8bi4y3Nqa1mfezVNhstzP4g=
cut: zn4z8/F1XetILxXePnSM5i/n7PoREkY/XJzWtbSZ/Ak=
sig: 4DCQU6lhRiwaixOoP2CY7Njla3NNvHvx2K+WKeE/44d1KkrWEhZhxkQNt3nz3y1koRyqaOx5rp8/II7kBXL0DA==
---
entry: 262
seat: insurgent
do: commit t314=lashkar/mobilized with t458=lashkar
prev: xOr47kTPRc7nGMTKvnZZjJxWPFu/5VBsIr/Rtg8k7wY=
proofs: AAAAIBxVfUaezbl3UWPSU+xY5xLze3DyYiiCvpTzSaAiP6oF
sig: YdxhJpn1ufif98u/86GQMlsKW+d9JbAD8U6G3Pbll1A2Sk+DXhnCHiZwnFbrgisQx3EKnJr3jVqwpUwnYSH6Aw==
---
entry: 263
seat: insurgent
do: pass
prev: 191yVVSX9PmPbJ07uYGxa9lZqrI4gfGmmy5fNYYsjkQ=
sig: zlNjLhvhQV+T6oiQ4t3za8hr5l1vV8tmkooFjS7KurrkGXTDRM8D5EeoFpuu/xaOywBbVZhfqN+M4XUNpnm2Ag==
---
entry: 264
seat: insurgent
do: lose t315=lashkar
prev: Fk1dzNfH0Xi/qWIs/GYc67WVDt6E+CB+KR/AyRvY8q8=
sig: fmDENe7SOgSS8MvIjm8pOFw85X8tCsMEWEzulr/96KuBSBbRti+sL/EPhkg4NqahloB2IyVPpzE/CDQFDv78CA==
---
entry: 265
seat: insurgent
do: retreat to murghab
prev: 66bD0N/oALzf/lIqaPpbEnbPIRd7OqjmYK6wJzLWshc=
sig: Ui3XoDfHqjogvWqZ+B5t8GV9GeB4xtlE+RfChw+5BFUS8xSxu20nwTd8EYy3RN92EbjQhPOQYp6RMOrqRxGdAg==
---
entry: 266
seat: insurgent
do: draw 2
prev: htL7Tv734scjqIF9abItDDapizpTDoCREGdvUoWcZZg=
sig: CQtz8dN94wgL88awpnoyvLjv4ZwA/SIXdokE14vzNXf/G/PsYGH6qgzQqrGdvuMB58Jqqj79+Jv9ofZnyw5DCw==
---
entry: 267
seat: insurgent
do: shuffle t173 t174
prev: rOK8M29Z9QP/NNs4hNc3bSkrKOaeoReyBJX5v3HR/9M=
tokens: MNRHoQw6kdMjVYu4XRVxiYYQxsE5r6xF651U5K91oS2KE0b9i31pXeUcfgNPCS9TG+zDdoEGRNIvbf6EHMKqRlTnHVaYtRE0+jySaNjPcsx26wB+X2p02GsrZZe7eXYC1EqLD8aIJnX1llHh+Rsz82Ua9KUAFiQ5e7ivqjOKbGbKG1g0NkZRyOflzKjiGoakC9g0nYTvel0DmmhmcSipUv7GBgXvBtoe9g2swQTPwy58vsYk92HR3dR1T1uD0DM7wtaZwo1ncuOnpJfXgEFZxIsTDNIeqxmtSET8a98rkhzwm5KqWbZhg4W5YPldhtuTKYEN+hQ2sVqc+XNJKQGhSSqTkaO4kn5dfxWfJYhIlxWy6AVvkiV+qxJIQ/j8X/dqjhlmafMHh41z2/pvIMv4g/gX+gTtwlQQt2gZL0Yw5iw+JqskMS4qXwWWtE9M9sNgQ1Cx2Tmx0TB/OYTdwjWFagbPoi3cOnLdXl2C1c3DWtUaR7DR4k2iNLTgSPh+Cyt++FoDS2WBee3S3JmYfIK/N293easyJIBf/b32O3eY9Dw+K2JokTlAzTfUyzoOODX+cE1+ffGNDIWOJti7+XA3bo78ID2xbi4Xr6icO8wKFel2UhMw6srAZ2ER7yMEx6BDqAjPIhgNIEvkLh6s5RQnSu3NtmCDAa4adI4DGNPf7yCy0qMMBGSz+atn2ioMtF5seuF5S0jitjGH0OKRl4xYNHpp95W9aauP7g2pYr3YkAZDtAATPTwLaB9VMjfixxp3wjeUPFmQdoXkzD8pgSJqLshNYMKdod+SnSusSE1hX3i4OLz4i2YN3bfFgZhiWsg/bkr+RE+etBZyLQVZ7Kv1Baw+em97EVHhxLZQdOCn2XdH0eacgQvCOQBF3IMhgFJ7lu3iaARn+LxY0cJc84ris3Dxq82Jnl1pgU1cetxQo1wWkG2br3a8FT6pwd5RqBoswKXg9zFWZqMeZuDUkDXoaAKz1EU4O0pfXqhNECGhX9zfQgVyZeD7wdAuXd8Kdm4PsNY/V62+LGIVQ2b6xQsIPKV1XWflZZvk4oy6sCFzo1OOTpGHFlOygfqUYbbo/wQX3QEnjeY35pDwQbvLW/kxLBbevZQ3T8IvLaHqufpUfZftCVvFk6sdw0bWploPad8jTquoR3wJkX4jM5HqHZREL2UrSqem3ZF61l4USvzB0n0CFPQM3lQxd/vItb7uhf9bwL/haCcRR4SnOQel3T+eBvYuo/7nEc0wFpZ/o0ff/bHJv6yhTjEZyuo2OYpkB15xkjFKNmuCVLHWKBRIk5Hk8m0PDkaSmhytGa06Ra+B22JwWINWgG/yKfEE1iULxEZWyyrcNswRkvDYAGz27q2iLj6IuWPST+a9nurTbsAbNZwnZEsAnDIHR4FlnsUB0whPQC2wHSHUqm7m8YGaTYNfGFI5wH4/T3aK8eEkfAxof34=
sealed: oXthEqIbrKN78clOiS8y00rndo3kA3c6FBRhAfTgr5/4ScCSbwk83/PNk+PfEZ0479l2rwvVo/QrQvvmc/932tYJ6xRUHfg1Upk0fYz+E9aObze52Pd2tcPg5o60v0FyWF1G7U3kZ8gdug==
proofs: AAAIgAOwNNRlXVO56qy8Bpu0JwzufH40M/Sl3cimOmrqvalYDWOtzsIykazts8KQVJPjIsZrR8kyBJhOI6tSGO4+GuUH0RvbtFVVaAC+FkWIXlznL4V7EiRMTCZKX8JBS98r7gccAVxs4/GaNvvm5mqdQtH9hWoMWNhD5Ylr0tIMd8ErAzshaoP/Q7dnRdYK6bN5dPiVVkqStxHA60ObFzpmiKoFZP7NU6ktZaAlBdosY/pi5uH8YPlGpxStJ31kP7XXgQSPy/wFtOjQCCcKFi/RFrTX5+tOnRI/jTArP6fwhMZ2DnM2hg3GTHfI+Nd/Mtk8jwUupbp/llw0pWoRPYWTFNwIuo8Tr6PqSOYER2rU+k/hDYbiirhj/uCS0ZiiqioxXwHb0uHkkLPI5Gl4PtK4N1Rdg43G5BaKQB9jrFMirLmJC47WEll6JoqUklxTvszHEwToSfZAix0ye4daGHCl4uIGV5IUssr6Q4XVnUh5TezQeE9LP4UTnaxw7aGa3pe5ggQUP5cSnwQp2MGMm3JviYRMhtbFBTzHuGCzp07Lg0ltBNpdMt5jHYoZZqjyRYgc4GJnPMlCgcfFcg0F6jUVHL8Kz3BoqBE+9gGD7hbmWlFDiV5vLgUQ9VhRWbxYfaBNpABreKDXUP1yc6v2HG5Gt0tQL4bxrvrKbUyjx0gk6+GxDxOzLNHHFIGDgziiykE8u2dVnaWY/nWgLpC0hsTrgEkLKZPzQDBF2bk43tnUHm5OFxUhUxQtB+a5UkEyt4+6og+U7rh4Xf90rCh594hLeMATEyJ19BVDXfBNb1GXCJ/LA88/HwJH2aN69wH6OrrodW8vCwR6yGmhYu3QZ5+yKngEYPwztQrMqrHoZMTARCqHVRHRviHoRrc7vhuxjsutjQC+deZGkA42qnwAURUlYVTH19puUQgM1kyPgeyuIVOPAftiAi4WBDwyWIkFmG4uKJo1o9RQzkmtQQ01Ir3MvQ0JiHbFYo6PeFebi+rjFHreKZA11DzI6kRWp84qFrIttgsrL+ceMKdPxJwWhb5/8XiQVNySYRjSQPJknObokQ+ZC5XmKcRv7vqKXMTfoHUQvDpUkiVaO8COn76UYFmIVgEMTenS7VmyJnBvsOHriBprzC6oz/QrzDlI4JQl9O84UAtgJRqJbU1eVMIfgmzAqN+sL0yhsKsmkDw0Md7/S+/GAFe6kvt62rUICXFtDOoU2TN6l+6/yWa9j7/M4BER5z0DoL9zZ5gE6PseDLopOW42/BxbtFhvkkNekDUPTDlTHgIvr4ahlz79CNZGexSByMa8T3fhkgItq40tgdy/aIlJAB6mek+rWnJ7Z5QhivbMaLnYfCs3k2bXp3LibSmAHewGL121qqYCUvR+hlsNBwXkYFbl9MHGQnjrI8B7YY+L4g8JgWkW7FLWhMAJprVxoGCsCeV6+Jt1gA7mNefqcKULDIy+AUNLkZa2JVO0Sj/Xt14Jn0hHqvY6CGigNAuGKQ8H92M5gx67LKiQHWh/wyaaeKSCC+m5BFEwfKXqdkkCZAEuYaBWE42e74A3S4wV7Iw391PnLzH/tW++ABnIxE4OBlw8OAcc3Va4NuB76cnsTk3rD9PL2uzk22YdV5nzOaYNFq9M71z2DuN01Mtrcvzo9B1XOJUiEbIWm/s+IhddTQRYK6RxnVn2R6dX4stjebhy61nxrpA+XVNp+s0zpJChC7/8NKD815BuxqUOTR6vYN/yVH0I8pQHdcRk6nm0mrMJituoUxHU6a5DkE/zwTo8lR4rc7i1bhKZaw1g/myjJQK6S5SrpADBDWEWZFoepE9ldbHL43bP19ZPI4EfA7NnDqfVvmat2jjrZ5tf0m87t73/LGVw5KghmMOi77eVGgsAEhPSokYlaaFi7VDEGrZZD0rH9b0SnotpVi0H9keYAQZ5fCdhnxd2AMjML/5luJ1mf22pBF84y8eixL0OxGWlD8GEuNA1idhCc3yebw5KT9RoOEn0e/95gsqTR3whfy0FeZXFm7HaJSk8OV7d9kuF3fADRfyWVZSizBaRzveopgPmUwL3t/1Y4XDueQKCMtadcFf3C7qh9VHCv/XtUazWBMmhOTUKJytbGEwrHX+qmtYlKYe0YL+gP9JlIteq0CAJFobBt60/qXrCFsk37qYlDcP0WgB27DN4aMoUvGas7wJCudhyGeVmqzF1+9i+Vk2PkclXBECkDMLj963nUYiXAa+L+o9qWN5EcL6s39Pyy3n/s6DVhy1yIjbsnd+jI3MO2M1UftKMJ1RIgnXCGQywqzkcDXf76vdJ+xcquMtYlQ9KytyI2Xl+iRHZ9TSEb0gMvYuJ5TAxYB+jlWVeBe42BUAugFxGhJ/Q2p6Fq+KIvwXUOnNlYFxQMMVVhCFjEVcMuuCdGn9fhIlJd0E7pVfs5ljMnMaTsamY0qLF2qKH7wUKmVn1LCrfIqPjQl5re2iIkZHcGO2q3RidcQDlloQ3DHBu6Bj2BAK24sfyr7B8ttz0pmuYvxBCFCbNkOy1kQMO+CsCe171kWgfZL3lmgHBGpLPPuPH1kLFRlSxR1zanQAgwUypC0nm/DvTubNOKrNzSBohilPrkgUIfs6hoBvHD1IPYlfqYVMkf3TiM0k+70Q0cCXQHWfRQESaZALzQx4E35mwOcJhH8ga9Fz5zmEJ1D/8Si2TtUcrFi9uQ7Kw0wkXrJdPtKeBn1KbW4rMml0QM0gAqSIVQJpLUt7NHKzoC7ShCxdyAd3tOS4EZ3PJZXr2hdHFQc4iZeGzxEVbIikGHwc68EXpjTLBro4URm1sZ+8+conqqpKDYUQ9AEl0uQpceamXFO0k3hjCZ7529fe3+aQZNUQuegYyQNMiTEV1CB4B/4Nhr0Pq80RAPg43tj20EG6cOrYETMO2kyXuwiQ=
sig: v/MsySTC5QlTnxTpv21aNqR+M7+Qk2yTAww80JkihoqoTsA41/jvC6ilb1LXzYun8wjcqPXnaIJxdBguQjntDA==
---
entry: 268
seat: soviet
do: deal
prev: 9U8OUgPhaQfv6ZW5mtPT55BXkvxMd+GwEFWorxlljNM=
cut: wmbq9ahNxLuT/vpIcHsVNtPgguLojQtvB3Qbo/AHu5Q=
sig: LKcjhbwhYYktKA8t8QZc1A6pD/xPdT7xlbzaC9HQ3MBr5EyRR5+uRBXxi+5pYnqzMagttAkhvcrGK05VxY0kBA==
---
entry: 269
seat: soviet
do: turn for t454 mobilized by battle/open-the-attack
prev: hXvteZeIfElp8jRyvsFlUSSbUvgwW3ooBgE/X6+yLq4=
cut: 6Q+lfHXMEvWr6uLBccmZHjqkPfKmXmw0SL62pufaKpQ=
sig: ud9sBo//Y1EMPOv8J5aGaZr1u9G4wTbCBzlOAQnOxXKOUyZBe+1CsMThhfwfu//eQv+79yP/ABd6bEk427AzBA==
---
entry: 270
seat: insurgent
do: mix
prev: qxMx+fdhfC93nwAo6sVK3rnzVCC5OynmKAxMOFnLF6s=
tokens: LoXkmf2jzn8Yq3vVWmIk9axKytLTVY8hMn4hGXY3C3hY/v7FAXR9ht3GSt8Y6A1ogtquSvCQI+D0jADxzk2nPBQwTCGXw9Zk6aU+tqLCYW1tDndrjeSvqFwsKHEpDoIzFtdjwGskCVkb7595bTS/u4o1Wims0DHgfFSYdkIc5m8EMixlHGxxDYTlnuJJ4tqtyAbim0N1Qn+NXxiR5f+GUAYqnVSSSkpEUOIELJCgJ076LShJ7BgYGkPD+rGPbt4s/q2MR7tDor/OGcuZBnPBO0hcyMMX0lL1Rz7B2LO9BiI=
sealed: nPYi9QCGoKdexpkLiNT6ko7gST+T96Jxls7CWbJVtnUXSmXNBCDlTigSWRm9dzhZEwRtSOA7yY7xHR/jBgaQXq0mlHAwguKFiNnaujQTxw==
proofs: AAABwA0bCFxoBc3U3oqjd6xv533YH1npLGlNuHkhleNdIhwOCgGw65AuKSujMMPV0O0N/ez8nPmU5kv/UNGBBULkXzICBJNiIknLrjRlKEE6P6HD93XXKbfuLNRX6elj75Sp6wYjIMNuEfRL8dot9Ig87ujs+mI7hp3/YprzpSYuVjJIBzcXdTratokmywB4SDqtr/NDPYlDwmuZv3FHgT+BurIN/UtgAyt5wJG1Vpnk7cpAJsep2NRj3jl73Fi/RdHKXATmPMYvHAsnIRnez8Jw/k1nJ877gEAnEtXoJtyGtQlLCD/utNmNp2R4Mq6Q83HZw47y8tG6TZ5VD7zTZx1nHZgDSzEfOv8/zya8WkGmh1WUOfPWbY3yr3yRmIUuUD3TWQciO7hpkF3qxSR4YcJV58XuIRGrdz+NKrZW2qWLeE6cCFej6BB3ATVYI2ZEWaxxL9yTSpZpgvJlrAd99WV9Z4QPaLtLvY6K3GFShwMFwkbR9VXOfqc7s9wbimWA+/s8XQZXhDjyTzB4wejYvzU95NMSY9HGmuRcSeNFHyvRx+tcCl0rGgAmLC09wavlacf1QDKgts1QM0r5Z8QYVEn29XM=
sig: wLt/A68f5FbMIkLYTiQP6WYqVPpvi/ceHW2OmO63cNa2q/zlpMSix0Bjvgag2N6bFDdBfVZZdKc2XP+pqIiSCw==
---
entry: 271
seat: insurgent
do: remove
prev: 0dIj+KdeYwE5LC/bpFf0oXHNscctOa7lZcEOMpQZl3k=
proofs: AAAAQAm6UvZ7xs74Tb/Z7cZvZc+Nu91ju4y2JiOLz8D3vhuNATnSuWX1kWFhbIVF7QiwYe1h+e27rxnqn04ORwpk7ng=
sig: FXqojTleCKHBgEW3HnMtYSGa3nWj3XVppw0BHOcrqsigVU446vDiE5VKuPeh0/d/RrnBgUeSndjqFnR08KsSBg==
---
entry: 272
seat: insurgent
do: commit t421=lashkar/mobilized with t510=lashkar
prev: BzsF5odHUduV7zOHkPt6Bz5efo0sRT/vt/+nqlWxSdI=
proofs: AAAAIJzMiQ3U+cKZJ2jUEFPKW4G0rmH+ft47REPpd78FMN4F
sig: aXYIKBUt4o1t3q3vm/0McITNGDL8+O5ziZ2KUfo9Iz22XLlmAV1omu3OChoyppxNQ14QA8D/1DTToubfptK1Dg==
---
entry: 273
seat: insurgent
do: pass
prev: z7bfABEF9yMe0+0U7B9IRkNTvKF6heJCmlwxDiWZkWU=
sig: DNvmU+1GHonvFkEqpCAfRqNJ/54NovyGGo+Rc5HP+nqwN53Wl2M8nJazBn0EoS2WN43CEmDTKc+3p5QqfXkeBQ==
---
entry: 274
seat: insurgent
do: lose t421=lashkar
prev: zdCNoz2nmNcQupXbrj0Uwpz9CQBNTzGJ0Y1J8X5xLkI=
sig: lgqRpkNxmpHHJ1/UxRDMkRDyca4cAcSnsazjSrO9RJ/zOlS6m2246Jj39VZ6pgtHcKjQFTl1jqhw5NZgMcr3AQ==
---
entry: 275
seat: soviet
do: deal
prev: pHAwaIFsDL3uylB4KZuI7On8DdHv47PtlQqphs43+gg=
cut: M4FvHmHlma0OV9MDhQRBV271OgFNSfUE1PBoOzDHZAc=
sig: tHIx/JjGxy01vaP/a+rI8Mo0hweyYOWI+VHuWJOreQjRRaPEanKt/v1LyWdsjkYmLMeCeItBa/X+ppyNFBisCw==
---
entry: 276
seat: insurgent
do: mix
prev: 2RupNdOPV7uW9Dw1eo6IvxM+QYGexvmMU0++/JyRs+w=
tokens: Yqcnn2KXx5rPjB4wNB0j6g0W19BGty0HCXE/VNRG/EwyXyLRPl4KsZgUW5Cr/1yNeZJcnOPLPXysd21AFv3jFOog1GR5CBM2miGyrgV6y3lLXhdZj0Pgsko3AYrxnpArVtsqEeAQ1e+K7I+gBw9Hfk+jqHWp261ioWVBOufgBSRsimyHHgeGHD4a4FsglB4id16M9zu8KLYE4nIxdtd5Fo6xAOxuYhlAs0vcYI2WZEDO8iSiLrB9riabryqkvcx5LIqtxfWQePSn21pZxTWU3ikY83YPl+czjqIC4IEF5xk29CVyepLMruPzMRJAUjHZLZvqTikLs3Nosmjdc96QWw==
sealed: PFgS4xGBYwUv2bc+69fL7+UEJP6pAEeYRPth3/evPs5gZRFRKLBF0zaBsShk1sv9le18V3RitMbRYCfcdrT/qEr1Vl6KfyMZy5/v8NaSRPc=
proofs: AAACAAxyJf0GtkGbFUU0eAEAfodhvv5mYbTSUeDj55F62b+0A7xcXL+3TsRUEIaH3gNMnrkE3raBqTfQfrBU1pKYJtsNmyH+rcZegEdJJxuhX7DnmfgZwtqMK7JrFxjBDjCVKQQREBJSzUOmSljMFa14JTYHqkWgaHpr+7UgziCZ+Yc1AFoMhHqP4koj1/FbN8pID9BfeTMBEaGg1MORvJ7rPzIOWjsmwSNjFdj0qPHPer1/pFWmUyLBG488Of+/4rtjkwVNm40cGIorywbNDAlMsBgQ+P55dDRtN/5eSCOkUCirAxfs7Z1amW+vVVBefulE2q4/bfS0yKpvqpD/+fxCyscOyNhzfpRwqN9j0CtydYSF0WLXhQqUaTg+UAOrhfH1oA2p3s0Izhrn7mkxknKq/phIgpG8xi9zsO68+4XDateOBpysk2390T8X9bii7pFJ22G25J5ecrtAD7ebzDGxZy4EE+L/epedMUYTw5pdrN9G7kZq95xrQ8ehxXlJ4IPjEQbd7Ua5aUOirAfArfwMV1NA6giYt20tEInRlFyLXYdZBV9C9fdmSdHtl6yy32Ydrpe9fiUXCE5I9TtrdowvVbwApQ/o5C4YfxboAGqPhp0IZbkey9KpsDlmp5lv4dex7QQznXxAIaN7pPDBulvLb7QO46Hi1tJAwFVTBinhh/5g
sig: 0EYn3x7NZtcqaqpNHJoyy5QBoLf+FFrbrXCzcglVHrQ2Pxm1X+yftEYO6Boohq50aFlZ3wFyalA7obkZFzGxBA==
---
entry: 277
seat: insurgent
do: major discard t515=shia t517=sunni
prev: qoSYVtPmZI1X91ShNUPWNvQmnC0n2FqV5qvFqJ/lXu0=
proofs: AAAAIIW42I2gMWMVHuhCieBkeKXzfh+iwfyTypfq8BNIeMsJAAAAIEthc3C7zxjD5ffrfc/705lQGn4tjdAIJtJl//acwesC
sig: iyjsoc/EW2HTTGIqv58F21QRHsmeyUu3HIPzXO5Fl4/lzpuvkPzvZae/sYcVW5I9H+xC4QW9AZXc7nIsHXqoDA==
---
entry: 278
seat: insurgent
do: move t442 t443 t444 t445 t446 along ghazni muqur
prev: OHQ64SUvlvFUBvKHevZcV+d5tAu/qW7FXub3R1rwW2I=
sig: Nh935Yn5CrcUsnpaVQWLVhyJpaXUngeSruiYCoHYhVhgLOUctJZC3SymB55VLnOPVP4Gt77tLpD8mclAB8HeCQ==
---
entry: 279
seat: insurgent
do: move t439 t441 along salang bamyan ghazni
prev: m3OEbOHmKbvRdcY9JKjrHy+UuhsW3/IuLBxmv6JKDo4=
proofs: AAABYAvXsLxHjCnXQPyCzqUfMTQgl46KIfgYa50GqapaAgHHASEeTABmLIlUE9rUyBFJDzT1zbXICGFrtjz9G+P7C4AGZQbmgc60ieUB7VZC/JJAbRPG0O/nItIu2da/3Zql9wNJpDRZaDIEP2f25WvxrDw79kKOvUE5DCT1fIMyOEXDDRN70ZDBNgZxoQR55TsGswZUckxmP/a/QLWxpaYlekEGjEGjeUmSWPUqLs1h//H5Ua+WawQ9qjhCQ60zsa7+fg2Mw7SuvoLpdUURMZheQA7EgHyvMX5g+x5bxHijWSGkBZ4hou6FbKTNiy2MGXD1YjoN4iayc5MyVNJ8pRCvv0cLPUhn6BfkkYPCnJ2EHu2WBZ9R/+MFgBy6/umXRkqO1wFEgwAk0SKynqqFTS67RJ6PZlE3KvLUWNBEEi8ZZpk6BxVAkAslu3ocfksYBFdrvbPE62pIItN6wrvgAtsRlpg=
sig: S78F38JLepWGu+yjdQfmCxfr1sehkAQLLtmtdiqYfiUYdVqpd4V6sJbCjhGfoBCDgWWun7nMeFPqHoo+NFHLDg==
---
entry: 280
seat: insurgent
do: end
prev: tpv/H9N7KVvsiiwPCaAaYDrdQgmUODazYCwdb3WpYiE=
sig: 5mk/g+zgiDhXn9JvrcCRynppMY7sHg2NrK9ydEgU06npQIneQpPjeJIPY37zmNq/6vRuvYq3WtKHY+LKFYkICg==
---
entry: 281
seat: insurgent
do: remove
prev: gl1rewEtjim5IusZB0RXk1hD59pyTTJGfZ30TTMiU1A=
proofs: AAADQAc8epMweaY36dqVGJCu0Wt7d4kAyOME8Lco9j0vDgKMBC7nc3t4Tbj7vgzd0ipg62dAmJe8u8V33c8iSRDWp7UMBPSA/reHuVC2U+Im4WzCTrFKdVBpc64+l8AweZcl8QdA3/fIuLhHgTWFMQncf5QZrAvfEsFgfBAPjTFOaJC3AuHt/rfpwnFI1z/Qu2y+4UETCu0b+Z9hh9uyk+loQUgJRRCauoV2d23Wq5exPOBcYQ7CvlQgb3bFv9Wg14dBPg3kBBE6CH/+CHJFMQxJuu9rRQ7ZKyzxRk6QJsJbq0f6DEN27Dk61hA8lFBB4OTnUmk1wNGRVJC0FpACzHsxm7sGONgj26y2jJtFasvBFivg8RORgNX5oynKfCeY2QZBhAMBAWjWzvSyNLtQ30LFOTorObOmIp5ABXrUMNO4ZNboA6kA5chNrrWg9aNJQgOPHcen2wmkb/5RhQqlaOK+Hn0Hdk/xzCmJZPao6HQJa7glbLrSNIpwq4E+SbYXL9IO1wjo+2TC/+BLY8l66yGE3KnytTE0cxsI6LhYptfHQmBeA4lyEJBDfBGWW6xYV1RUySh0pX9VYraPUBV0PcOasCkHR6Hgdx0wCDp/sRlLscJkbMy996LdDK+oHUoVZ95i4wSilWqAT/7EZamu3r2wzdbTh+tnnjkzMI1Ih+PGY1ueA4rsLE2cUk/NlciQ+AU5hu10B3wJRLUX0ImC0qdpYasCei2IKfluyPW0tAhMCnrsgqRqMmP2qsw1X2DodstfpggjQ83qtGfDDqDQdlvq7Q1g+WUtbFHFjMlTtOHZjiZEBChDhxpNVQ70NSbsRoox3y7EVjmvtupfQwsRP0MWsWMC2emaaGjfd1/LV823pi8dRC8UkcJw8RG87YdDP3mcJQ1AlYsR8cuidJLHNxb1j6wuTvRPvlr1P6tKAtaKX4C4CFDzxeHqRD9IFGYbKrldNSlgejI9113nPPz8guGd82sICijg/CtZu0euwrI4Lgaw0dbsLZLzVVxIHkQHZI2W3AUcSSdcS2Elgo+Qqfz4wg2OBWUVEU19GT4F5Uvsi37RCzoRFVWxBo2/pLggI88/InEWIyyNl1K2fPUTIEa3MHk=
sig: JXQJ6XTf2DQQKpiqRf0MwFDULRNe2S3s94L6ahZfTWG0Z/58+A9HElwN9tF7a5OlmPG75SC8oRhWI1Z2DRArDA==
---
entry: 282
seat: insurgent
do: commit t442=lashkar/mobilized with t520=lashkar
prev: 54uxFG4Zj8QoewnsIUmDbD3iXugbSytxaUVbhMiQ3wg=
proofs: AAAAINdHIIxdlHf5NRbsRSbfQZJicD5AFf8CK9jgzr2BVU8BAAAAIM77EY4UJ+AT3JowLk9ymY+6xWXFApypxoWCIkxOz28L
sig: aPWNNJRowwk/NGTjLKQO/GjAB4QdEjilOpPr7u/yD6ZukhefG0wOz/1wTEs0xMn49ZnAd2/cjN/wponsH9IrCw==
---
entry: 283
seat: soviet
do: turn for t512 mobilized by battle/mobilized
prev: SME+I2kVtqsdRihuYrhlb/IZDrRt5SZOjpqEKEsuguM=
cut: C397kE28A0OwXX8DvV41ZeRQLJnQGoBgM4X0Ks+tGHc=
sig: PLSNUQrTEdBxgU8zHZHvSFcOeA4y4VstuHEDiTweKkDjUtcG+qlVfxdzaO7bjxQspyrymp4AfCVnOyKf5y6cAA==
---
entry: 284
seat: insurgent
do: commit t443=sunni/mobilized with t513=sunni
prev: jcKuZj4CeAWeElXFT1x//n9jc9KEhVpoBr3fpAn5Dzg=
proofs: AAAAIMITFjB7/xzMo9wRlx7htQhIM60Bc2bydyDfZkdHPfMOAAAAIIJxM+gyOqJXz0+XqeTDq2ZTrZw2YjBldAGKhv7GBI0N
sig: aAtJm+Qp4VD+O+B4UB0uqTg4TtBZtenK3VrwsrXk5MpYwvjYyAVC2/CwSjW1ZYJDWvQIN9Ey11EJy5abfO8wAA==
---
entry: 285
seat: soviet
do: turn for t358 mobilized by battle/mobilized
prev: PfyDZwjczrz8aHteY+6vEPvN9A724I+I0BfqIZg8V9U=
cut: 3dR+gAUPXSHv3B4+j2ekDc5TxWSrgrewr72/yfWUo8Y=
sig: MwDWxzT8QgIbOmzCck8CYCd0IoiffpBk7vEprka7JB/Lyf6Aqw9/qmmuwAd4MSXO23dnKIJkU/LuWvKJiz5dAg==
---
entry: 286
seat: insurgent
do: commit t445=shia/mobilized with t516=shia
prev: ftcPVDh9wAFZvfx+LhfixI7+PlznoOABbASjo6B8GIs=
proofs: AAAAIA3isCHNaCo8blQCFBaOPTch1rgZPT6u1n1TTYYo2HcJAAAAIDuFCSpX07J9j7L4C0Fuj/p7Ic3HL27Ai1ZXGIUT8R4O
sig: Gf47uTvH07POLT6Cj82vecLAdOri/kLCs1eYBjL+P/M9U3bDj9+CkKCakZwD2xx0oGV3TadMoG3OWSSX05LNAA==
---
entry: 287
seat: soviet
do: pass by battle/nothing-left
prev: kiRnh3LgQRTYj3SbzV4Ky51Y/iYQB92gkLE9sXJsecY=
sig: j3TBXMS6OvPjAP585aDuZhAlhajWy5ilFSDHNl0lV06jYas2zbU7islYXliGurSCnLt13RzUmPTaHeA8sGKQAw==
---
entry: 288
seat: soviet
do: lose t512=draf
prev: rC64xmfrzeoh50v1d3N39yu/KbVoblLDMaSdcBSGLlM=
sig: 7w37d/kBdhJx/tZuofu/EOCbJpE31M9e7KnS3L+62by+rXvffHASBsWFAQR8ccrP+h5mw1ZYuGyCRLQqVO4QCw==
---
entry: 289
seat: soviet
do: retreat to qalat
prev: 1F9Ob1f8Vkr3Cvza5AM/+7OFd5yAqqxC8GAvaPk5OwA=
sig: DZL3wWr5E9Q2dCZJ8nnjINh4MYuaJ3PbD+8/RCrCsPlIltUQ7WtUCsghtqQZo9M1J1+EH9reVwWb6Zq1HcTpBg==
---
entry: 290
seat: insurgent
do: capture t442
prev: yKaeOHRX/VeJk+s8UyZ1G639jk0AsjfCFI9CK7OpMLo=
sig: bf230pC+s+mD0tOfhhY3yVq67q04Yw5LScQPjXo2Y9vXHg6JI8sh2oJhnsttZF2VZ8FlYOszy0Z4BL/lJeh2Bw==
---
entry: 291
seat: soviet
do: deal
prev: KdH+NxEuAsEO+WbDQFZlGL4L07cI8MD0Gn1LGTbDvWs=
cut: xkmGFFjZSPbJojTIqBMbtIYxNkh+vB2rA6blPqSovC8=
sig: yzEcfYERqD5X8mTEk9Oik13HLzPiiMDtZjMKg/SP2zWer4ail2WLD9yI0FEpWWDJlVkXHOxr+peJhCQbaGVKDg==
---
entry: 292
seat: soviet
do: draw 0
prev: C20R2N0Kk+K6r6fxcpWel3WCMhflq4npDSgZLzPJua0=
sig: xZIwZfyPEuP36Y6skofjukwekIsWIQSE649umUKZqHw1Wy/aZ8XcZW6lziwZNqXvuJLJRtgdtLE9v7ZBy+mwAQ==
---
entry: 293
seat: soviet
do: turn for plans
prev: Y73TyRpQqqkfBUIorY62wm0ELbL/z6wxNxUlFBojSpg=
cut: gWLAub4VeDgps0KsLbMiaHPsEADoUmB62HN7y30Kow4=
sig: zUbBoD3JqIQDDf2SNcxOj6PYJYagb7ga1OBnwGI6rnSvM2FykF5dCp07NMLAv2Ui9cOSSkwLrme80vDGkzS7CQ==
---
entry: 294
seat: soviet
do: essential discard t6=card by posture/secure activation/attack
prev: Ko/DrhMj4q9tRyVv3jeaxNgM4iJR5tY6oL54WX5hIcc=
sig: NQ6VVy1kUJCMZHcqehtVC8DPFZcQ7D3V/usGlF/Ujbv1ljr/SDu2YnsDQ7UEtJnbb+lOCvtP2nSFf/WYMukvAg==
---
entry: 295
seat: soviet
do: move t389 t470 along kushka turkestan dushanbe kunduz salang by movement/clear-the-road
prev: Ta63ORLe2CDOu17VKmHEz1ulocdG2UQVhOnY9y0TcfA=
sig: jSrnvKD1PgKIe/s59SBbBsczImS4vfnFTU7i0DbnJfLtFlZ626suj/bRFjrNbzPygw0S7RpWOpIqb5KG9qO0Aw==
---
entry: 296
seat: soviet
do: move t165 along kushka herat shindand farah delaram by movement/garrison
prev: N4MW81vbSbQ88OEm4pF7iYh+hl4wzmt14mupJhHrIz0=
sig: lbQo9KXzpxxmhtXUiA8dyjG5NaIlhvmvOY+tH6MBdKR3aNcw+RIyNOLGansn8lyRWBZ1BN+7YJtBbaxAlSMhDw==
---
entry: 297
seat: soviet
do: end by movement/done
prev: GPIamNtV5neSWBTJb0dXdENQtfPopYxC9luYYh1vyr4=
sig: Ce7JRPo7uP6PHp2BGOXtzXW2xJC0N+cLUDlrX8RS1xQAhGWRxwZi1/HwXba7dgF9V7TXmjnrNXZ0r9AA5xraCg==
---
entry: 298
seat: soviet
do: turn for t470 mobilized by battle/open-the-attack
prev: 7Dn889rND1uwwAwS0HFFYlHSpZPOz8SV+3YmOKiuwLI=
cut: 6ndZ+vyriNOOF6ExYGfThSoZhDx6KueSxNRNZ/8tDV4=
sig: Rot4WurScVFuX0b2GuQrtTE4s/r8AmQbe8R0tKy7f4m9Ao61eBgPQOtBLCHEkIK+aqg78imuCUIDyNvCfMjMBw==
---
entry: 299
seat: insurgent
do: mix
prev: +OK0X9m6cezA83gGUCS554FSkayOMpJguXZ1zLf8L/c=
tokens: bqDCreuRTQ+7wGy9r9XfmF5FXxX7x7A8WdPmOaZdlQbOWmd6qxEQ770MrgcCvXaFa/GtmVkPVGOnWUWNvOWHOdBl4Owshr5tr19mrdYh6au+Sh+HBgon9jmvMD1msolRZiKrTUbs5/MhnZ3RWf1+zgNTiJnxOqOUjFY041pe2Ro6u71K/2rH9L4vLFP+G1Lf9gkqBpgYunt4uaqh08rqSbQ+LkKQXDqIjmKwSpUDeKQ+wAvaSYdT+P04goffq3wj2KwS2wBESuXeplwz2/Gdu6jIVYsa8ELDv0lb6QY6qTZmaAilqIFY4iskTZS3iK9d13OpY4u2gyzTu7mNinJhRrTfQbebeA/OD3UPwfR5xdPK40eIO/hNa2CHB95nQ1A+FksjwByO8dXt/Y3kUrjh92D7y9G5EVr7N4GCwecsPgY=
sealed: H0Ha/AdeJMBmEm1Ja5WL2676pkfm/a1HFx/lzzzyFjPGQPXBWkfhWnoWuRUxiNibyWYkDVM3XI+ffp7/qlbREnupCTCyBqP0tGlczIIKEoyYmQ==
proofs: AAABgAv5unbT83NEfB2/8cJ7VjzLdNQFRsk7YZ+BoFQEtgWdC7GARiOoJ/fIZRatHcgRlyjNU/DfWoy8S6tUCooADgQDCM3Q//4mDUELmqy7doN2s4fDuU9fJnQG4XdlshbL3g+jVaNzc+XryA4Lu0G9fMeROPNojoF5gq9OXOJ/oR9EDRCdfIBm85SJ9VN56QlrVakaJYMUG4bgWRkume2H3NENAYWJi8w3OTpwmTKYapPJaLBfLaVDEEje2gbdDjLDig7FoBLWTFGlvPCb4ZVvLrevpVArDJSJ2r4bgUNk6glfCbh4m9lUN8YJe8ohhUiDs2UGFT2+mMj45vTNZgDeyikNq/D8b1vGtjlzZ12D+z85/Uc/tHk4zF1hmRDJF1goEw1wuNCAWm02kM6KT7XI1O82EiuiQp6nDTE1ZInOW+7YC+i9GusSU6T0WdcVKGAMNbAiiLoz7sm6C7dzo/Z8Mv4FDH1BftvAcnDG09xHhpcYlmy/afmDUEwA+V/KvO66XwAAAQAD//Lhr8J2Jf9gxhe+puUUvk7V1J2PVILtNyfahjxpZwNh/TcCblatlmPf1YRr0OsHV2a8oZMoKLNvDmlso9YJBUQ0rHMrZkX48qcP/WeQjx1VpocAsdru7mGn+5TAbFMG4S3mhyz8VdL0vcOTTg011QXgJBjO6UVvtuM/rnbYLQ0NBG5oOLX+gQDZRsZoddzitaOmogwbckgv19RCzk1vBMc678fMhivqwyVGdg9wrhCkGNvHs1T2rMJ/Fm3MjjkKqKL0gAurU1iIA0rgNgTG73S2nxU5i7Cm2THbH6MbNA2IvPlFMNu+ZrtgH5Qr3Sa/VFkYjP82VgEOW5CNWz9Z
sig: /0YjqeVFa7YUyU1HCUm/JCsr5g/0TBmNfavBhtDvpDJIaY3wIha4X1ua+xjtde0IajNqIcpsJozZTO2KLysjCg==
---
entry: 300
seat: insurgent
do: remove
prev: dhTptMokOWP5vNvHzlCTXNKzsTlR5bft806ojNYZDb8=
proofs: AAAAwAYPaz0MvnlltCarmeEoHH7w4VdqA85pfdsXPfnFMHG7DypbxjtEYqlwCZtQf9NwkplHuxr+DFePA1H40ohuUOcBFepKils9wUJNttDTM3V6/QAx5QwEanW3AUkUP0bmLwZfw0ArKWt0tU9Rcs8D82mi650iHWQaa1wQ409EiBH3BiiQNQ2ogL+vdPiwFe0TgaDJZ7pdLTb9rftpN4B6jsEHiA1EbAu9P0KkzOHFmEZftvFcqTRZxhxy/G8CORxkrA==
sig: ORSN/Ru6pU2fkEKSdTBfBKvMG5GAKrRxNUcUSRUU4Dd+w/7atxaBDBE9/iqxTumGLDiajBGEIiHQJl2aLZPhBQ==
---
entry: 301
seat: insurgent
do: commit t440=lashkar/mobilized with t527=lashkar
prev: dWaaBubm7wn9mgHxkiTjg3xZ+36mwYi5EK4zw0DMo0o=
proofs: AAAAIMKjCbctbgemVB9noBsiqiyuqfDMQSu8u1OVezph9IMIAAAAIDPCTjbwNIEb2St98DEWiUCzCGFj3Gj7kEPQbf6hSgoI
sig: oPepesVvdqabpwJiT3vPlgtTC8MNJS1o3984Z/vKgXuSYbHC685PFnffeXGNjNt8Rt3ajz6YewWQikZgSA4cBA==
---
entry: 302
seat: insurgent
do: pass
prev: BwiZYPiGqwsMGjkmrdSLUtkemk5AglM5DolxtWwPuAY=
sig: hXHqHv4KpGj1/VIVbYtZtAngKeQasP0HLCYW1OxhW4YiSiLQXES85/iG5oMKasq7ie0qaHJKEjQQ9pJPZxSlDA==
---
entry: 303
seat: insurgent
do: lose t440=lashkar
prev: Tr4GdVbr3SCUliADQyyM3BWUDesvqBedo3U6ViqEtUs=
sig: 8vonUPIjmW5Wgv/kzYi+b5RMQhd5AWflqDcpMzpZymglEJ7oSDwrjdtlwL5010jcz2Un5qTtEIqB224RN/rRDQ==
---
entry: 304
seat: soviet
do: draw 1
prev: 2pPkpXU3CI6yhEyzl3DmXGDP9OJYwEh0UsyoGwXQFsI=
sig: jP0EOZCglo2ocBkC1ZYga7zWwYakEeXNPBK1dkHqTh+bGLtsZ4FPP2i0sp6mHQBSFB8csnlZySXPCs9+FJu6Bg==
---
entry: 305
seat: soviet
do: turn for kinds
prev: ke9LtMNSdf3ooJ+baXbhtarUEWtYo2ETm7F5Dw+9Ics=
cut: Oj/6Et0DmoIaIKlQ/M0pHgo8/hK4P79gc3yXbvH2QTo=
sig: OrKKYSQ8wk7xMoyfyPufrwZSE+c1FNu//HorLJSawL6Xa78pwbeksrerMlgVEohof6XmpDBfh6bwWjzVcLEKDw==
---
entry: 306
seat: soviet
do: rotate t171 to turkestan
prev: uYASWIyhdMfvNjkYlqwhD5zzMdG5JcbT7j4ZUcMYMrg=
sig: 9RK3hKtrqF1KBoGwd/+Bi19p99+5EcMUmTOSsPUeUsNJHLQajvqWCeapCgigbMPTU5V87UHCHjtDK7JrQcY7DA==
---
entry: 307
seat: soviet
do: turn for kinds
prev: +1rBwBJTTbCEABMZ+dsUf3JRlK6IagWOwcUuZUwCars=
cut: LGa08tr06NRv2Cq7gAa87IU0Z6hlsuNJ2BLduJS85GM=
sig: 2EvR/kFskW11PNLQBSSbKVU5Xe6wzLSsH87UraWemqPvNxzcjZVQom7NG50lnHdSCX8w0leTNuD+5UAhniJZDw==
---
entry: 308
seat: soviet
do: rotate t405 to turkestan
prev: YrM4ggS2Js7nrMjP/+o5ayyXyMlLSFYBOcyz+1AJfPQ=
sig: AmFAMzgKCMwYawR6/V0XASi7i/xCBkABONtL2YBkQNXa0gOrvx7pzHcgC5doLk2gvxz/Qub0CEugpnEtblx5CQ==
---
entry: 309
seat: soviet
do: turn for kinds
prev: aQ3+RaBz79h9EMXHD7D9UdotJ7LO3DVn7zFDalXoJRU=
cut: 3ivyQstXF6MHIR7ulMuXz+Cz9TRiN4ozKq3/IzZ529M=
sig: VBkzHETEwBWD/cbS21ZywnS3IUR8IogO1pPC/Zc8flT74qJNnziAuJGQaQ4WZbGESPIdmmWgiDLSVmF4/L3nCw==
---
entry: 310
seat: soviet
do: rotate t456 to turkestan
prev: svNqqTHE9HmwOf7iP5hhmyg7Y8lXO75LNDuVBj3rMOY=
sig: 4vQ9lUzn7yF0T3qFcGsFOv16PBX4RX91FgPqNPg+24qs/49X8srRzFyDI1KlMrgx8IhNwljA8oCHflxI9mvhAA==
---
entry: 311
seat: soviet
do: shuffle t35 t40
prev: uYjz+gWCRxfSV+X6+SxKto1SGwCkebQRG2UeBJk7LYM=
cut: k8+8V/tkM5jqxJPxwrK8WN8A7txhiYUtfcPZwGAonjQ=
sig: eiIka1N7234mLto7gUNJgKi2cPYVw894fRyDYDU9qoCs7YpqyiKFt273HnaHZVlAORRbOaErhD/jaE0LPfK2CQ==
---
entry: 312
seat: insurgent
do: mix
prev: yVJH4ezxNzIkDTJyOObBv+5x0FuWRgg17u2aowl2r/M=
tokens: OvbdAE78fRuBoeSQDm56V9J41MAPl1oxF3loa1eE0TemVxn2d/u9sNDXYv7J7h2kGl7zs8cLatTad7oY/hioMo6BxogYIlurq5hF/rc+nZGJ0daPxMCOYxTCw0BlTC86VP0CC6wXp9w+N6oXR4KeY0TQovNmchhXMXNjbCgrZSViWIGRG5kFKXlmvmnUajpfjAUx/zF+o42jjNVLa+L5FOqYrlQ45fNB74rzzWtJecXNI5LAoorPvgEs/caMGDMu+E9vP+4+jRCtFVfO3XUDWQJyqJTart9gJAYVP1BO9Xo=
sealed: CGzDB1Hvua4Xd4VpRNtNUG0xA0QCPU8MyqS1HiTfYCzke8G+nw5rjAmhuoCJuIKzjx5sVX3tpveCrbLAnk2Q8newXUz9TQeAvJXX/15ojA==
proofs: AAABwA1fRnLyCcnoGrC9EVclmGaao5fG9P9ksPLrtBjIX+E9DN5a7u0qGGjOJ7KejjfmyEO4CGcJdI7Ls5lmVmk0vAsCl3QWnYqHLdfKHoHFIkOi0z1II7G/k6xLnnBaKk8wEAlwBfOYPGP+n0DQJMw4OyU3r7ACnbBIQ7ov4wPPPjSTAXv+cR4odxMgq+8POeug2XVgFCMLBhNZwF0zffAktbcL34qwFjvNBTAcAgjQKk1hu9AVCbIKubDTS5Cl199jdwZt9VVxauUu6TMo/fHy7N4ATUzb3E4b6cYkMqc5KKUQBqEiRHmz6B1ifs8T2+8cSrNaqYNf/lA9xLYRxWMVf2oNq+nM/mKcMxJWRkeFNfX501SgJMwC9rVWmbkjJ9tNIAXcRFTeutJcyQDxLK++vy7fhQNjb97PnuIqAYnSpA/6A42QS+/eCNrrO7TXKk0QlSmVw8EBooJsNpxPvsbOWM8IIZxst7obfmmj5uzZ6jPKOXiNsEiVH32r2xOPLNmJKQc5jYdvCWZ1F6I03mizklYAGxOFpLXjMAV0OOQ1jo4tC58FDN+Y+/x3+fIsXOpjvdCjQzr5zyeHMRH11wtSZd8=
sig: V3mumd8UG8BKoujmSGY1YI+NbQJ6WHJbAsXTHEIUFq2Tc5D87Q/IEU79k9OhzqxyA6LNtIsXAZw7p/Gwoue3Aw==
---
entry: 313
seat: insurgent
do: resupply discard t552=sunni t553=lashkar t554=sunni t556=defectors
prev: xXAeUO9ikDCz31kzE/R4Gu0CE/rlqe+MOEW30o6P1T0=
tokens: yltcsUJq1TFLdrztzkeYOBAjusOHTc5UiAH/zpB0hlf2YKRoApubKHHfAFuNN0lZGxAcjsxs2Ed6VAICqiiGHjBzMz971dLxzzMPyE+RfoL+rwejEQgTKFzvcq9x2zQqNMkIsiw0+8bORHge91TQmJrTtE19CGi5c1xaB5hBMVym5T/KkJi8GxX6qUxlv4a613VOIMJoSA8Sc232gj2eI4ZvhytcXtF/4LDuxNui7kNPraJhihbcRjpQxXch+YJjMLJGDTAX+UFVwQIYgb+hWlp5JFpJdAhWrGV5XfR59E3IecGfPcbY78wk/R3y0lIf+NW7W5F1BTPrwNXZL2wETE40uXODgRpssupFNeZkdzGdC3SFC/XsXUg9uU865p5lXJTImLU/jgvA1OCGNNaFJC+Jdcom6+APw1Ijijxt2VmmSs0SPtcx15RaZwwAPYZSs85b714Wjd6ptqwOL+BwIU5S/JO1C5AzmhTs1uX73lyiG3b9xHvyP0gqlLDQijJYOM28ZlXKKJi2EA5jQwGxgSWrqp05h1XXxJEaPckaAz/+FMe9/qVEpOQ5/RK4wnv2CdTYnDDpD6mlHhjSDfldDyyA+Bg9Pf7IMesWtX8e1UZwgavetOFMagJAK0r6bpd6
sealed: FtxWNEEBGJ50dGKXq8+GDhtIvhvE1HMyX844kIbsfUlmhRw4409N0qWe+G0x6vNTPPBv8LeDDFYvy28xyrAhTbH7LhYdI3SKjzwpHcBNXKtm/Zjm+4Hi
proofs: AAAAIDWrjkX2quKHrOU5ITXaB9KcSo8iqJUsGBm7eQPRorgMAAAAIAHoiWD8s19ZWuX+a1TQ0Yu5DkKAY/UQTQQaeli8Ib4AAAAAIHd47h3bQs6AsPtioutRJg+egN6lP/qzXxJqkHj14rQLAAAAIOQSo9J7IYvk6lFs0l9uFaNNc0W3cxkWWNC8RlY5kGoGAAACgALW7BUsqvRLyA5IsIr51HMuOYUWysQ7/gGHyrX0rxgrADZPjkZ7Awysu0JZ5+BbPAUuv9ati8aiHROtq5XiQzUMHMoQtbparFN6HCEgGwqBH5U3ZKhDwKtJBgXf9M76dAUU9e9pn+rdTavcRLXcRYrXlnPlMAnTvR3TmRWEG6TIDftM6bE3YsC5Mb1rHnu29VczHA8fau0GVqoYHLzVV/UGUoZPNUwmpSwNtKwbHdgYF0aM/KNDMR+OFv92LKHQ+w1Y/5yxKbRjDOqVr4J7lPQAnUcPAnMu6Xf5kdfkYl5EAPZrH96qHn/bhiAbLxQXwX4Nihh5uoqJkcQk1/AdXYMHXPwGiI2QUqUOfNXCMAaTDPkd3y1LiN4IpERNFUjIDQ85I1BN2HbIZKp2X/hrGdW6T8GBFZZIVvz1uBmx/1jHC7YSmpSwt88RF9Qh0Jcd552iNKW8qnKqSqEYFzH0Z80I4IxIDyUzWVC/Ee0zrSsOg7GtWmIaG1k7xyJmHMTRgABjm464TuEc9LH8wHj21NXKzsmKRXtEfnp5c4U81TIfBv565CFCdfybq42WdlNwP+FpTR3b1yZqrHtC/Hux2I8FadofcPR+LZQQPlefVA47L066noqRzqHJrDWamnCFMQyZNHUlfqdefqRqn8OUTUHTBlvNnZgPnJvqL12UC4TMCtpaWBHSpgwmaTTXL7haxSRIt/XNHWVXrUaoodbSZB4FTwnTYzriPLrZFX1MBB0UcNyhcNgFND3nckCBeDIvXwF1/QdVd46gPMFl/WBjLoOQyS8c5wntvTioCgRj3bq3AuTPkrajeUMlY0NjE2Go2aw/np4lizD+xZbTKhFVBBwAAAFABdsuzJIjsu2un0n/kF7WDGsccxIW3wgyVkIAczTVjskAZnN5Z049WTic6JfkSxeH7+qsjjupwc4bsk9znBw2NwL0s5AS//ocYXzlfdaT/P2qGG1+lLSUo+tkHOAs9Wu6CYA/tZCbiNFefGw7kFQhIvcmM/NfJ2RzDrehusQnDGUHtHqFbyURF+oAD3mVYmnzH9mbc0lFqEe+Ui8UlVWrqAzzgyrb4P1lBIO7y5eAKiaO6e50bePcnkblw3Xv1TVYDqWIYGazvuYFcDVYxzCHh7xODMi7H+xnN90LlDCFBnwEEMyJr6VmvqgW+GcYaPEXpkbMSZ3zI9C+rpPdj8JVbAYXaaxH/5ygkiuP8O9ZOdsoEh/hDaH52ebMc+KWkY5mDcTvYqRdeZEdZDqFVY0hetL1HVcLK0u9CfS5H0fgJto=
sig: q7IJZPeGivBBkdNpr1zrth3pZtGg+gG7tRAV0O7D6BPZWeEIwFr2bYfUCqOF36jppfFA0M1aPe2i2hYpzd+iDQ==
---
entry: 314
seat: soviet
do: deal
prev: pmKSxWE+41y4BgipNiRkXDNJ4ZfD32QZ13T1oalXVdc=
cut: cN2R1kzd9zOVSoF0WIDspM2LzBOUjsG+E1Zv/ThpMK4=
sig: 2RxZiwwaoWnY5GeM9ofxYXJWETqUAKrgzTB12TncI/P0mMhpmZa/j4qyJ7erIJu41SQP+b5Vdf5T/chCyf9XAg==
---
entry: 315
seat: insurgent
do: mix
prev: DUFatywBXBjOn1uUMVbhlFP/QNhbYtmy/UQotkWNwsE=
tokens: kp9+1Pxo+piEhNiZAtEvVkgY1qeL+tZoUwVC2yd75UVyOejkyZAXx2V0GFAnF03CPY3OAEjwTBfUOpeGD1ywJBhSaROWveuMLtZ8WqBymXrSOOPrb2ECYR2TQqdnJyMAOmKBiLe4+HiAn1IXrMaRrGl5m/qtmX2Q0lKCxmglUz00Omok+nvdJ+ONS82PnawPUyCS5DhkDgCkqqgGF58SOojtWIEyYAcPYlPe1v/HGdvzsN/oRhBbJdObuGVHWrIOWOMK/RFmtsu1B8EauJv/lUK2ManMISXGGMWPbU1UskJ87JbulGxiJqm3FEX29ETGuKfQuUlrP/HcTyZYLOGZWA==
sealed: Vqyy7mD7xpBQpYq9GHem7uzgdgZGkPBrpMZ6KodMck7eQXyRXWV3O79O6IbJO7TSk0HoDizyALgNBZy2XY/w9vtJ7hxV8+fWsVQ/rBEg+Sg=
proofs: AAACAAIRBRyQhFcFPwKKcy4biqvf0wmSjbi8n/cuDk8MVPZTB/tq/wl5/SLKolPAjcMj2psH0f/eukBIIVexQkDbTqgDC9eebIFrwzu5YmAoyPMBI1pqqTpUOb+PWCcd2K+tcQIjngyHJAsTd07vOYfr8M8hW6fIX+ceBWA3yxd4VcbUD8uUhIWAcKuyjTGR58ScyEUIBjgPL1T3d1/OUaIo2/kEdgLhOqmuxYu2D8U7/uM7OUPjRp0Y95GDwXwHjbgbCACccX5DZIKYBBaHNG/+H1rcpNMeJQsAsjS5kySEyMAtA62ij09F/Z3cZ1vM8tfdJ7p7/8FDh9vFcf4UaojhKfwEYdBfeUFMcOQus6YZbHJftj8DPxAtpKsK5u81neWydQetVpG+1CKti6Edy65bgZXybtHCoZwtA2dBEpZDsqx9Dmx1B+gnBscjv79ki1tYTlBEINzNe61GbFp6IZ1D8BkLbtwQlNGaZl8VNpFCQH3qupZoaCExbAfT/oCEH1JeYAw5EI+kpLTgP+LFAnsh34OVLCLnJq4b+7+q2w5doKHbDyuNkIwsgDYfBaAwTnxgykCcr7O4SfjoMig/Zxb9AJkGXtTzE+WEnevhtucmup7hhwRok/RajKwkdiWrkJcY/gqdBCZnDw5I56W2tfD5jmMfZRwjnErJ2wHqhItJ1PE7
sig: 7eqrTbv27JGDGNX1VrorgmQ6HeTodv/NHQNoBjMC2wqqRrvLgTyHksn1SJlOJwCVMMSXGjYsiNKwoi8u0+NZCw==
---
entry: 316
seat: insurgent
do: buy t567 in ghazni
prev: vfBcVCZUUdpH7uvJf5hWiuGxZ79hrAQ9uRLQD9HNErI=
sig: 5IuKv9FczWvu9AvjPtOHWbYF4t0QEn3EhHqBsD68eWTT1jdI7sszh5JmnhTWnCywpfqDSY8OhAxAFCBAk8iGCA==
---
entry: 317
seat: insurgent
do: buy t564 in gardez
prev: votm3Q9t1wQCRz/r/kptT4KissftSksLqbn1rxebVmI=
proofs: AAACgA/Oqr7qxRh9fmrsktivVnnJz3ZkvQWIu/mFzzujFL0mA4SaAWDqP4Ou4vxDVOgqINitvAwgaVNwa2Q8JsKmoqILDabjAAF0aBgke/na2f80munpjmK9Pf9yqS7JLlQ80QoGNz63ijWEHOrTkdVITnwfYthcnXueRo6PaxvM/pbMAYzTbRtEqkklt7fX3d8GosWAh9pT18n12Vj4GU1+1SMI28sRxkpD0wbEEhyKTzfjwUsFTGRNpGQ6lZQc5o0sZQX+7u/vKvb071MHoWNMWb1B2KI0wpyQMyFSD6LslAQRAI/uEZJZbgzWqPg7FBp1gAVhLNaeMDo7eThf3M32iesFfKMNyDuyIBqC0Av5DvI/GbOs0E3BBUB1FIKDAc+fkQ2kHWCarn+C9yn6TC13dRplSxgEE7IXdRgQoJi+R3B2BU2ZLtfpc2PJUoRDX/SNI0+AjY+O91PSZab44bUtOHkBhxVhhvOlw8u/rUl46Ms2QIsQj2Kaw4S4Zrr8Z5NuqQ1AgVxwa/jNt8RoJdHIao3zbWGxHM0SIFR/sy3qLnZJBcgWP057iKg7occNilp3MgJ1l1r4sXakK/Lq/Pac0FYK5YKys9PcQ6KFzkNfI6k1KJgUcrfZWFxcl5cayID1gAlXmSYI3Sng9IUK+qDi6dkkDEw1eAHtntTz1o0ZT/DeA/GWs01yWE6iSr9LkhhqqljEGZ/WT477opDtD2bmg6cK72J6SAwlreY2jpA6gKDImRFwgKr2jFFfVy8Epzp3EQ+J7/8yCQJnJoWtnSW2YrGx28UoAkO9jJyurigknjXVALU2LhnQoWz98YvhhNSpGqlzIUBKoN9oVNICo+ujYt4=
sig: HQ3mMfM1JEuI8MusMGhEH+2zymKxjE2VqxhXY5psq6QEoqRiELfBOe45tGsGwV/ccGH3pedDbA4+oooLPg4wCQ==
---
entry: 318
seat: insurgent
do: buy t559 in fayzabad
prev: td7btmCD3HJUbKv3ne1HYGWkSSf7t5te4wMtajqSp7U=
proofs: AAACYAmy+D+FnoBby0kDzOlCUreUZMLjXR8kCNKe1sIdoCYoC2pzE+intapRtVIO/q5dHV+5QOFqi3mR5gaJ98LMi1QD8o7KFmMy0AKlrve23mWSf/rTq0znuYkKDSpHdGyQig25gioJMPoztBVfbXi6beh3K1eRz0HxmaZIHODmS6uXA3WH7Cur4WmcAK2xrfxZDW9w02MRE1TVoxMIqgvkTaYGnF5p4avfIDQQ58bZaIYyvawL5iY6hSOMnrp/2lyMbAmMz1i/xh01LNzP+eRmudBLOhvkzdW9i2Rg0sJoNBsMD7LzUiRqwfuEDlv1WueEz6o34UPy2Xh8NOMusSJYP0MPj5V6PTMVZ3FW7T/H/0xc/JFxdjBFPORRpz7OXOQqhgYL8CD7Q6FbqSZg+0K+VwpMpwISll6UtSXV9ZXyhYXUBniFPdWR7m9wvx7kMNmfWvGTRb2LLBrn4QyYnpbN49wG2uK6YMiGqoG+43uTCCw2S/reXwPu8pFzeZHBAqMl5wY7B5PQ9OfGA+a559CYBhbVMDbCks1JCYH50d9kbv6UB7pYzmpqKiFrYwNzn0XZCnLdEXOqu0wwf2Otg++Bw3YC00uVMBG6b8CYYU/CWP3V17J/fVLci8flhV8Zoju+xA9qpuoF6T69ptWvFybMUEdeXpcH2HefLsdJgCv6UDN1D8Q1KCk02+3xCgNVG2M8newMFSDsprnN3CcBsgrTB1UO0mKhlvs4rLDvcETIYIpSzJw6VaES7uUL8mhD52cNTQ8qFfBZU2NRtbpQJpFMJUTV4P3t9uL8kp2x5us5KXn0
sig: Uk3GsY7VoeSq0TyigVveZJRzqKG2o+4eDrqo2OnDIPbY3Zp4tPXTYBSughOgoNrP9kuHC3hXLi5thyPPuKgCBQ==
---
entry: 319
seat: insurgent
do: buy t566 in maymana
prev: yyUxSnKk1114YjVgyDTQ0EZ3zhMrB8A2canmWygy1Uc=
proofs: AAACQAalkEoE+LUxxHwezV1oM/fL7t1tfzSkfBysyeHx+IdGDc+4IVn3POfN/ioEMCb/iTKjArTCYhOeiYNsz78mTwwC92OIoY1DKndOxPlimK3hVXjLXLfsHIz1/aq0IKHvlgc57dfJeL6w2ymXvHKv/EJBBDcym5r9x27mkwbORcK1BIlTpJpICwU+zAU31BRluYtXxlAksOX0AdTUt6cSZ4MBzUb0/nJJEgF6RK4XPxKQHkWcNE111GiNBAU1DaLMPgAlsF0VGMhcitvXuFkKUHXMkQv4cDMkwsCfTZ7aRIpwCn6AkZORPASegwol+t5Xd2V5TEEqEbbCxbpeYwOzs90MPXbtEH2gtlJ1/11rvo8OmCRL/p0Lu5xGp69WI3JARgAqncdYWbcfpMz8O+o7dmrTGChUWSxmtkDVn5I0jwtTDY8bDO1re4/likSb2ItBRAAkbttATMq/P0OPoHt7l+EOaJOjnEm+zadkzh5Q3CNEvp7jL760zPFgez6yyaHx6gdzMHMfnVCGhUX0Lz8rdChp8nGyfaB73w5lTWIzIxFYBEP3/tzm2Ym7+PRUjanL4not/h45JFBfSNrVW7vT7zULT28O+gBmE2u5roKpszP5g0lnlXOGzaUYOdPCSAECNQ6GnUqeS1bxKFquYpXR6638j4t4NF+5ASIefacoaENhBZKHSdu85PURu/INN7fL6Bpx37VHGBEtFARiarY0T90IHlxhVrYAsF0AoWHwQwslZ5upNkE7nu+v3ZClyg2mLQ==
sig: L922+ySf9LrmFmWPDjo0Pc+smIFQ6yQCRvVryiK4/PK9f4Iv5qNZej/IEEiNKrhgpUO8jYTCPDlH0buZchVODg==
---
entry: 320
seat: insurgent
do: buy t560 in tarinkot
prev: TCe25vfQDUjzxcQht3l2cCqFwmKgpOgimoqPn7Y64Pc=
proofs: AAACIAzY2zgp77Yy+fsAUkxU06wpoK51j6tfKqSQ2oDGxzQ/CTUHtIQvAGI6m7bJEZjOTj/1pNG2LosX0D0sWY4/w2EEjR0NPejQ6+II+Hr55XbL+Th97wuqU2HjvKPLZ2lGVwWX60k02+D80YqyMWb3dwV+X7nNexhuIsn1zpCVYed8BlUMWrDBXenF3hFIsaeDjUMxA+PcHeMdGPssR0uTpgkAY6RZ36uGByuAvDkhjwi8z3yeM5UwXqCmUFttjLXXeQ+kpbLp7RXDJrmqAzL3q4LQXkWiCrlw9SMyvwm+k33MDdGWx/n14urcDMrVihoVrLAeTmCmofwNk8lSsrqkWO8CeCNJ0SpzekFvqQWNGtEzaKz+OcdfZu4iC5MpPgjy7QUvGrdfN2z8k4kkxGVQAox+GMS38NX3i4GurVN14SeoBO8P1PZtugkxXfTbuXdrk6aME8Au71rpRAodi/pXsSoNsHLib+yMBLB/PzUhTWuM3LziaQpjq27mqGW+1Lm75AdJhtOfbhSBDDVLkzV7ScrxJ6ta9zVee/Z15hbdkaZ3Aa/GJ2dY3NH8nl0r3vzIYdo9/buKYijQM8XC2ndp9lAK6WioxzLN1qRLblmZ6vFhsW/huGDqgIi7zDEECErmEQ+/HJtikyGFqMFYgk7ClxiaOxjwu9DNUPQ6IC5yC140DPmHq0Te9Dhn2JJVB3yXFKmyWN9CPOP/yVlLTEzw+cA=
sig: 1Aho64MBNoEH8d6Wxpf7gwnKKQpQr7XKkXpFpKW2quO1GvenUgmwx3EHWSWIGGL7MBMCBCWIL8K/Dm4zGVkaDA==
---
entry: 321
seat: insurgent
do: buy t561 in bamyan
prev: m7vR/Xp8M1RG9JzrnYpC/rHtpEm88WJI0zisFZjWZno=
proofs: AAACAAaT0Ch3CuaNK/98ZKeUfCAhcGkBO4DhOaztODm+bqyzAOaa5AVRLwlcUtcwzda/l7dDywsPEbj9jOqQoXoNOfUA+Xhx2e+HGa8mWlcBz0IR7LqXzLz8xH184rBSsgF/hwldJzegI4iAKTZ3rDN2N2/QY3/BxyGCz1nb3i/BFfc4AfNksdABgSPM6Y3rFinkTS9Umcy3q/Szn5G4d0Cs1CsCp+BXtPbnGllq71h4vmScoAb5TR/lOFkDjDRr0ei+zweImAgd1uX88Fnx5S1Hd43b/TdhC8rlHI9BQJU2v9L7CxYj19iJ60la1/mxMqZO9p12tArSARXJY3aBJqwxkWkItsa3qcp23+IsIwfEEVRWAMjSQ5NCLagGMIxFGkh8ogKLqxHa3YAdZTOyWZFCzSUqhxXza/wUt6GvrMROz/rLAmJWQiQr/FaH6MLoRHA4knfkKYkrUeaSAxpSG8SyiqEBX3NsFJ28IWEz8lb1TFCxiiebrSHBNXOi2SmAZXunkAW/WlLwcTXmTvGhkfCyuAYz5LFAHSf9Rw11/BqX1ip9C8feGoNj4CgNKGpJvOVkZWP8slw7tO/ABy8lF9xc7qYOYZA0OVeOZP9ZfM+tdGEMss0M7L2I4kw91DCK/n7QBwaqx59Q3b7jppoAu+6eMiAlODu729fDj8XG6E/HfWfO
sig: dyCyKo2AiMAIkJVxnieWjB0YCg6kqhuP2nNfDG1jWeSIo9N8fBjQ4i7Wlf2+O/gzRPoF6KEkzRFbSU6ED0rjBQ==
---
entry: 322
seat: insurgent
do: end
prev: 64CtIe8R8oN2fA+tzDrYgtxAFU1c+uLggzprlIvUsmU=
tokens: ik5WX+rBUIeO4ZW0MsOZBo6QM39qKQmZH2f22IkCrwVgjQgwuCCm2zd44wBhCjJMmJ934W0bW6QFO6x9pDheKP5/sym37YIzRriIOqHk5rxuTwd6lyAbYIJnm9exP5VaTC13W/VWJJ1txwJsRGgEkvF0gjPPAWN8QZBUNaRF7mVkuh0++Yf69a+rNPRRfwhhZlO0bPi8WlAODYsw0RX6EsBWaobZbuIkDXsX/kIhcowhFUMucXa+RhJSRTEcZUVSeIoJEDKFCtwNAjr9SQtaW3xgYgDFS6wM3BXiWRMx9zF4q0bLigvSXQ+BtJD9WHw/V/mhlGFo4fjSmDU+DTEuIGJnLX0kcCf1dxIHEdYf4GRC3cVcVQzmjWxSY1SPBecg5snRvfispUTiDAOq0jJpe9+CWczE6Mjny7pHc4/Y3go=
sealed: /d5oHXiGAOqbdl1fUdMRNA0MA6Ox7oaqtMycPOrhAGFEzMB1gMeVPGZ8Bfta6QFTehvoA0nq2zPUYN+aee1KFSk9h/+Bz/5UzTis2XBSRQzlHg==
proofs: AAAAgAlsF81QnU32LJmJP6/hmJzsdnRbYOOojdx5PNz/2tUCDEyUXy1s5bevKTlxUHi4VSGG+UTmvmYUnLj78SCdVK8LNecLsUgLr5jHDvqzxY9CKpc2DuRAd7NAwpsreY5tEwkM/YTXtfjHPT1fCdMNkgicopsAk0qCJjZjHvAQRNybAAAAgAD+7BYo/mDh+lA/FZleUDHJ5HWdN9GnAGJOVBJBcjJyAveN26eUxRLkbA82ibL9GXzBTohN3R+719GpfGzBx3APF2JxGXDFT7vEvn+Qc/Ypvf71PIgOOWRABVxmavll+wMQRNz4ylbQeeOIRi4O8Uaa5CZW4ho7LSXzjcx/3h0+AAAAwA2WXjmMXwod88M4yleiuWj57Oa/+ufNjLYoM4fmSz6gA7/m/GnspnrrIOOnWOFgxWXnHjTrUHZwrWPDjhee0P8I6f5crROLvdR3YgO0DQLKH1RgO6w4LnO3x5e234ArZQxMf/jL3zwORQxdECfnG1R2PyL9n62YsyTk0LPxqSB0A7Fqx3ww0kRMWZZAuk49viNLx/qTpmfUQ5G4xSYehCcIbbM0f+T2AI5WtEJMI1XtrhhhY68wbP6Kdp5PEAcUzwAAAMAOYjvr7gerfdtmvaNi9kbkVtnP/I8TRpYwIBsH7Rhm4gJdAndmjojeVGog9sHcjssit94sizfn5Jh69ii1aMUtBaaQLsfBs8ha4SS4LC+JzFb8e6k350jRfhnZtwaSpgsHDodEFjKvNo6O0wz3Eib0cPyr/Ha86j6InH6yuOZrjA4lped5zovWBKAtlJqSWjdLDOmrHPbRc1E+jsFhZIiXBk+J6wCRMoNZwsR4CN6+nENVjSF+qCTbTw1WxJXc19M=
sig: gtdlg1VnYAafUoBGfuRyK821Mciz0FH6yVUq9JdCdeAHMtSxTC4oLufIBNXhRJyawthUvUoUsZ1YKUIdUe/ZDQ==
---
entry: 323
seat: soviet
do: turn for plans
prev: iwBJEAZOTZO9cZFTgp0ADzMucQRFiIzSgt5C/7qhrKg=
cut: iOH+cOueE+aKnClVK+1/ptMV6FNmGckBDJrd3J8aAG4=
sig: YmuiDvQPJ37uQjH+bMoyEZgOvcPi6zituqEpGjJF/v3Mkmlpd2r+S9Jf/hvFRgTTCzkmWNZT+/hEJtGMhlOMAQ==
---
entry: 324
seat: soviet
do: major discard t4=card t15=card by posture/defend activation/crisis
prev: Tcim2JoSGeaOg/Iz+30X20Y75UPS8MYeMTipaWkyUJw=
sig: G//XjZd23ZRV/8ADIBsqKUTmjHneiJlzV5VcJY21bU/2uGxxVUehS5QhWxhsLJG7hki7lbzQr076FQZbP6N/CA==
---
entry: 325
seat: soviet
do: move t532 along salang kabul by movement/relieve-the-capital
prev: VB/7Iy/2JSGaXpiyDDDHBlQISqj7sUS/J3IOpV04ENc=
sig: vAm3dj5+PIUkt9lCWYHkMdown2ISuZEz2YyQR+402ssVXsbgk7fta/mjVW7aVMXev1D8PCe3WC6aK9h8KZVMAg==
---
entry: 326
seat: soviet
do: move t165 along delaram helmand kandahar by movement/garrison
prev: RDnDwDdTAxZR3Eyeup1O+CRTTeKhIC+SExUl52ioFco=
sig: 99Uw35Jiz5VJy5agSNtawZtUPj86jYJi3X1xMAaEIILCCMx5LCjWyrYcu3e75/oZUkBjvHZZeSCB0IH7uxD4Cw==
---
entry: 327
seat: soviet
do: move t544 along turkestan kushka herat shindand farah by movement/garrison
prev: cN0Ck+0EKdJmSXaiwwUfvO7V+uvhdCcq3aczWzFKtRg=
sig: zOlcAYgINFCYQwLwf4370IlRcNIbcg/wzhpaDj1zsXc6+0oYK1g1xKW418yUj6LRGhPIuhYkvrqrVmypLbXFDg==
---
entry: 328
seat: soviet
do: move t164 along farah delaram helmand kandahar by movement/garrison
prev: gkQRKf38jdHBpTSBPXWUnxKz4qfmr3FOcJ91580c/Vg=
sig: 67lv710x9hxy+JCefB5oMGK47/oF9dbacKyhXG6iDzyuv9ikR45mrQvB8Hk4ZPYfQuq9nYCAMRs9YKrMeT+JAA==
---
entry: 329
seat: soviet
do: fly t545 t546 to kabul by movement/deploy
prev: 4vbbasByU3LMy6FolaTY8bdA+T7L97lpUrEtcO29JbA=
sig: v3SVeBSfbTaKj/yvzxK5gKPdp0+INDh2PPEeYioSD0r/GIKZBTrdPA+iLw9PeEG72O2NIZKSQ4hxAda+ynG5Dg==
---
entry: 330
seat: soviet
do: move t533 t535 along kabul ghazni by movement/clear-the-road
prev: Y9lkGlGdRf2uxyjNl1iL5PVSt2Q/vhkyoswUd4G/qs8=
sig: 1kjyeLG6rW8kaQ46FX2/DIHd6YAC9PV4ueS/GO2XZaBVE5G8O4li32Z4MYXWlO9mEyHhH0W61S0+g+4VlTgQAg==
---
entry: 331
seat: soviet
do: move t389 along salang kabul ghazni by movement/join-the-attack
prev: DqO43VFEwpBXRRt3g96tDmiH4PPwPc0F9IN/jw4pf0I=
sig: ZKvCuU83rKU+PjJfMr0dygfmJ39BEf3Zs3nwK2UXr+/6KKc89blLWSHZ9fMs7lcIuC6AHRtAZ3RNh8dPnr6QBA==
---
entry: 332
seat: soviet
do: posture t551 by movement/dig-in
prev: OOakGQLwgZOFF+p5rwwj+LQQ0HYhWEYrUg5oBixh9ME=
sig: jGC58BldANSwe4xLBf9nF6CQkjKAxyGh5Ta5A3DHzoDluV+IOFVNuGQGkLxvyEaNaKtiyuNHyna5LRpg4vpqCg==
---
entry: 333
seat: soviet
do: posture t541 by movement/dig-in
prev: U1UHQdrjO3heyqSHrHkktUOtzp+N4SUflgZkjVMwRaM=
sig: /YLxv44gM/ASux3wZi2w8iN9WrKQY4J7hoiHQZcvF5eRKmxyBKFFMH4GELwoikVVpkfi5vxw4IiALznBTvGJDQ==
---
entry: 334
seat: soviet
do: end by movement/done
prev: Zf/j+IfZiA+SFTLySlPUqXkEKJrDnerVUhMXbi6sCX4=
sig: PF71SoeiaIK4KQW+Mcyqdt3XX1qj01aJ1qZzuZjf/DLV7R0wd+ZP0U9568jYuQNEvQwMmd85CK6SU7SMSZjUBA==
---
entry: 335
seat: soviet
do: turn for t389 mobilized by battle/open-the-attack
prev: gE0AJkodjucIgDjwoXaJkibQVas7+zHxCT+6TkD20KE=
cut: pMxLbNRIhaRWgm0mMTrmzIJ25avCdov+zTmiME0NXCM=
sig: Db5HWttSmiIiyvmghghcNqOjzlT0vaVOl0kYhXtE7jrAFAPptzPvzYm5z0bx8uA/G2EulfgB2sR/TwZl2g59AQ==
---
entry: 336
seat: insurgent
do: discard t577=lashkar
prev: JyrgUiygNaUt1cyvWr8/nRBH5xLYfcJiQYLaXmNzLKI=
proofs: AAAAIM21o7LEW7ShJnUNLpC5dE5xrfnhGuCBsnZIh7MtfkYA
sig: 3oaAvUZdtkIR4A8ISLwgSSVvzT9s+SPyvjqViDBtV6X3mNjx0xAFxA7U9rF7tgooqVKCcpJkvY/3Lt2tQAJOCw==
---
entry: 337
seat: insurgent
do: remove
prev: sqG3CaxNmfzJRQ7xWg2A7eM6GcxicqGt4jtpHNwqe/s=
proofs: AAACAA086HqQr1qNTfzQDGavxEkez4KixNvVLoNzZmE+h+rXDIrCVJvNtjircZQfI+XTPhQMnECp9j0Nm6ED3wIRCm0GaEwoc5hHe0k8E3Gt16J6jvCl1EtJSFvhyuLo6JOAIA10qP8LJRwnbrU6vWgFjRcROB1hXnWFEg1Q+W6EPKG3AdaU8HHn7ntV+gh/l5YaZEByjr9etrc3wZgdjVMaiRQPfiB8OHvLuEBXIsJV37CrRX9VN048XVQMggpa1MTNuA2ng3FPlGqFuyXbMahYea8yX+aknrnlo1961hhPiuxmDhhAuGDv2LGnqnavSZC+vRirRaclVZiGy3XsvtjdcEgCdE9QGutVgSUt2zAc5kib3lkgJpMULsafSwG5EtkbEwURNq8b3o05NwwlYPb3Smlmt/lxdsfmNkzyP2taJWFzBADwiTnGkq6sVL/Tzi4QP+OLSepJTRkSGFjwpdlKT34Eqtw7foZNuoC62OVr+/p24Thk1RH1Nm0WZOyuFIfS6AtIpCDY4YozXZiMs2p5rG6CHPzGZrzTfFFH6phLV0qqARN+mgNxsRtErVZLV8zlbEdAiyXg7q4DP7dGJCFD0hsFk/9JBs2aYkZgfjVVF8rxlvhD4cSNGQNRfFpTCZQZBg+R+YLQPhyzAxGEZ9X4EhAW4jEcRf4SJIFOs3GySrpG
sig: 0i6/7a9vgrdueSfmi8OSnYaSecPv4Wrh1gtPgQZyP78ig/kDxk13WtG2WDb46nZqwl7vUj5qTMSqOEACaGt9DA==
---
entry: 338
seat: insurgent
do: commit t588=shia/mobilized with t581=shia
prev: j/JmECxy0fVtpK7jZ31rljgmCWYYC4LNYXUHM2frlJg=
proofs: AAAAIA6AoQU19aSQI8lSHhixfgvDPF1Pa4KVTun7cEDbE1EBAAAAIGmBBX9uD/q15qe/0vwnT8dDgEhW3XESFMbJUMV6a+sJ
sig: OlmOIKpfCTr1u5w0I3oQ4kid1i4o2++LW++/dX+L4TNt37nuQF5h8ZKLxKwG13dsM3fW857MYvbQ/Dtcgd2ACg==
---
entry: 339
seat: soviet
do: turn for challenge
prev: 8WZl2gK+lvVhREFg+cYult9fPRFskt8zKQCfnTjJo6I=
cut: mSCbjIuUb3iSDLYszp1zAwsl936aSAjmeiED/+iAD0o=
sig: 2VOX/DVXp72eEI08/vZxXcQwmEXFdLiGKEKe59Z62cYiFsRB4fZYNJ6gqi5tQ0/0atY4v5E9kIWmbCnazPDaAQ==
---
entry: 340
seat: soviet
do: turn for t539 fire-support by battle/fire-support
prev: 9YhFqkU/Ffwh87tVIxGLnEZTq10sSKkTFJMmRry2sxo=
cut: 4SlyO3Z3kEdnAsh1gMyjhtoDtYxfih71ZsY0ELHLv3c=
sig: c8IoDrFH/sqTHO2NnKy4wcvZ3kO9I0j/bSlSzCqKwRn3dmL+jMdJMZEb+OF76V3ksVe3DI/j82eVP92kDg1LCA==
---
entry: 341
seat: insurgent
do: commit t587=lashkar/mobilized with t579=lashkar
prev: DvvZevmZqzuHQxb7dA60bKCkBvLV+sVsVXN7ekHt9rA=
proofs: AAAAIFzArJEuECQ07KrYTkFJGHCWjQyIaUGF5qKR2O2ThmEAAAAAIEtiChJNZ5FcbUhWpK0fVhPwCN9XvDckPia/z6mygZcH
sig: FxsM4EXSBS2fTNYyppMZJNBZ/kKl0LUAJsjNp2zKpMvHRkvSfqR7cN65H9CW3YsDoh1K14a6q3ir1dcm2t0zBQ==
---
entry: 342
seat: soviet
do: turn for challenge
prev: usxa7j4LJdlu+92on0uWSiKAcS8jOrx4/Ra5EE1afso=
cut: o1bOvV5ezfpUPs3cQD3JCHI1dVUF0oif/sZbd1g2IgM=
sig: d4wpLwGrTd5YsxztUzymS5YfGlySjrnprWuFOiwmmjr2UvpcIsjgkSsZUi3QcQgeo7QiW284fpQg01Q7StWsBA==
---
entry: 343
seat: insurgent
do: pass
prev: tU9uhnSXBi+7QZ9L8Q/uw4BzLJowlgwJW2jLHD1NlQM=
sig: h33bdKujZj7K75OPceJY7NyAoX44ORIwQimfEGDQKZSDWv/q3h7TxOySsQyGnZirrn6cUyV+X9o5yF4bNWA7DQ==
---
entry: 344
seat: insurgent
do: show t586=sunni/mobilized
prev: yIH+gLQfKu3y8Zo9Nu1ASr9y+DmSzykcsD5gpFKh+UA=
proofs: AAAAIBeDHRgX5Ik4wm4AFulO4MMPS0pVGJK/NnHH9XgxQzUL
sig: XbFiV33T8a/BPJxpK0HoAP7gxp6To8AOZdmHje/6gkUOZ7yMzlfccGIFeFeMaFAgev9/pU3Ti403xLmugjn4BA==
---
entry: 345
seat: insurgent
do: lose t587=lashkar
prev: U5fV0O+J9VGqVG+Zo8pEtavuez439ytKeeCAAQd1wOI=
sig: wD/1TP2X6FopP6FWJ8Til4iqG6+SDhpIcBeUdhgbg+F88+b9Vx5W6p6XdE0Olgq7mtJzjRZ1GAowbvelhPSdAA==
---
entry: 346
seat: insurgent
do: retreat to gardez
prev: 4dhWwP1Legf/EWSUDndKZNnX1wFkN3Km22kisPM55w8=
tokens: NHvB5AW6OrHEpjbOpz7Sg0XY0MzhlHu0nf8w763Nmnh8iLHzJTYnLSqgBqZTRr3FxP+WCaiUkTUyGg04/Rt5Vw==
sealed: 8UToyH287IejHeUGEc2Vywd2S8iIPWoyxn7KByBd1wLAF9PkjSZ30amAEDOIxYgnPvh6MKsiJ5jCjJySqApFZVk2+ZxtTQw6EwU=
proofs: AAAAgAkkYb1Jc5+4BDMnCcuF8SlPm7hmkGHk1dJo9OZTKfKrBzzibHE+kG2YTbhhClU+DvrFc73CI3G2DG1f0LdmUNIBdINu5EArtr9Zl7b7OrOgfSM/O/0uViFcnOiH1jHllAddIm8meeec/zORnGdzVvNYx81lEVlxpqes+dOYrJQk
sig: oe3dDlXks7X2KO+VMaHBh55lt48ybFdRYHxf6MLZAPwv31zLsfztPgHMPXusuBlN3OIUW9dUKepUANoCK1exDA==
---
entry: 347
seat: soviet
do: deal
prev: WcCheFSCV07YIH+u4iBhmssLncSnRsNz/VOQUOXZCpw=
cut: LCFVIaliN0k0cKaVOH1MuH49JVYe969jilmf+1FthVA=
sig: B6ZGIsoPZe1Nzv/kjA+FqILQ8dcdWPV5kxb4Y/0HWYgZFj92X3KggQjRsVSaBoLHTGgT3b54AgIsiPpVbAuoCw==
---
entry: 348
seat: insurgent
do: mix
prev: Cs5IZr4Mt3eBtFykVUae7o8+luPv81XkCcz1HfFN2QI=
tokens: YHA1kj3ySTQn1x0xdxcSLv7cANW+CZpG/4IejaA+Zh6cA+F6Cr0pkTTy7CPDrdjc+gI2FCtocmjLrFovko0qO7YMqylLUOEwwOgqjBwlfVQGh4qno4pCqeuIDwPOx6xz1MsPyYnQC0JzefVlj8BsplbSG0VF9D3URTJLxfCm1BPcSEu65nvoNQwKXXVxgkJZD2g/XIed4y5OcQHC7rAjBw7zAqz3MctN6T+O2cG3c9DqMvazAGlysrAu14Xnz/Nx7kZH92OQk4nWDqitID6Tf9bYXGNdkw1vwnTUwIbwGSVe6SgYI2Rnskn8gFQuDwP9CTiAmvXmY27OkA9MXcXdMA==
sealed: sLK2mKbWyKbfpWmggWHNHa8C07gLeg466o+YbnFCLiwszptxQGp47CcU0pSGnl8MW6ItIKhhJ6uZBTKP/6eBPzcr/3i3xabJqydfY9FoYrQ=
proofs: AAACAABNq8ShmLfKGINRSf9y85tJRw0xIJcseCxDl5sud83yCClkDnQ/p0bec/ZmaRbCS6bI8k/+nOaXAvoNYnS+YLQEFBDX4kzFFhXlLtWUc0qUA7oXOAkjbd5pYPo0/LFrigagHZXQSX8FfgcstcnppLNJhnksfBvccusYHJ1w7UHqAuEHNB+hOoj9Yljs5oNVWCfFuJV+n0k6RWjhnb0EI+QNxetiguY3eJM41fAV6/w8ezyxfK3AZ8de1GH7VVzswQIbIwAFtGTPSfX2AYgVn61qEsIK8c1AzyY5vbHHY8ifCoXEFygrijppltDKC5JaLwiE10j+TSDxc5CFDCJTmYkJ+A4vlrkCli3ssMFPvwZ9I0AEeVyKnwaw6AN/6YXkiw6EZfKac/CU0082tyv2xNjot12uGyI6o/e5lwSrjU72CYPaTrj0iQzrhLST7GhhjdH0WXlTrQAa+Y8+bRyzblgO09IibyuFNLfzA400PYwPYJ2iUDGUk/YDd/2jAsZcRw3QYO/56z8A+9Jjbs2XPbNgs5/vMpZXT8ctfI8XV/9pBx684fsK1e6BPdfcbcDsTXCpmzvsPsUVbEJAWt11waEDsatRpC80Tvw8V627EqAkZPF71Tu3WVrxfRzhXllTiwOQJeTxyfU6owUVFSD1zm+10v2l1K5roIiN5Ofq9a4c
sig: pfNfZq/trNntIJMfIvv9LpnogmlXlLeLV9HHKpLP+V2R5WbiynvvHD4Bh3pLnC51ThTQhotMPmYikCNsn6NOAw==
---
entry: 349
seat: insurgent
do: major discard t599=lashkar t601=lashkar
prev: gPzmMbJ8z8se5OgHglFjCcCgVz2tzYFlGJhpVfoixRc=
proofs: AAAAIJ0KTM3Yv8xhLAatQcelCgiR5shoLSpwU3O5fDF/7BQLAAAAIKKQMvgTjdI29+R1QVoXLR/+lMoUiMpXP1JsNAMssrMO
sig: AjmOfBsn0PWEjf1esQ2SxLY1580l4fL5ygbBf8QDbhMUH7FZh6ANqiW30c3tcydWHp900BvsYtrf1bighzH4DQ==
---
entry: 350
seat: insurgent
do: overrun t569 t570 t571 t572 t573 along muqur qalat
prev: adY9wHKEpg5T42wyydJmOq2BXvozqEkQXvQeUJ6RXUU=
sig: wP6EfMm7TVYu5ynPvEuW2Y55N/RWNdXWdvpHId97PWgMuxNAj5X1g5biUlNGjBUXB5YihHXMs2bMxlDzQliHDA==
---
entry: 351
seat: insurgent
do: move t314 along murghab kushka
prev: JThw2qzOzGRw1PiNDxOeiZcGWxj6UaEsgwoYR+1UiBc=
sig: nf5RK6xiUP4i+zN0S2m+2tTSF4PrwXM17gOlWSGQzLqtm5c4zwiMFvXdPuMU3fUs3450DKOlOqhwJoQXNj7+Ag==
---
entry: 352
seat: insurgent
do: move t235 along khash delaram farah
prev: 2At3glgXgKbsr7ybrU6sf4ox2CixyDQL1qTwSgdrEro=
sig: sfelyyUXzxjyZSYddI+BCZj5VEERISQXMl3MBphA0drdPCTRtwu5Pp0D8C4KF90IHNL/Yr8KirtMlRwc1sFeDQ==
---
entry: 353
seat: insurgent
do: move t582 t583 along fayzabad dushanbe
prev: mB2xEIjRKuNUH5IEaL85xwqQ2h9Gz5yaTogJ6t/xCPk=
sig: W6WOrOoZbIDcYim0TXRAXKryZk0rvcTbl6oaXwxsJVP7snAIxSpXuGRr6zJXm/NmObByaj7wQR1sBdvFE+KGBw==
---
entry: 354
seat: insurgent
do: vouch
prev: G3TsVfNhKxUV36XW5ngVim5BYUn0GJ2vbPCtzqR4ELc=
proofs: AAAAgA8ife40TG9XB5kwKLss2IrfUtlGKTpwQ+r4N1JzUyOfCAJdKmuwmMi2DwmgO/ebQfmepHGHqQ4IuLzo6Loo+QgKswkJpWAn0clCjAKP0D+ZzppXZ+8D36oG+ZnnnanLSQ5a1wot9iu3BZvhg0DDEI05ztX0LSQ2nc4vBJIqLhns
sig: EjTfuTv1iAf7/5SLLl4LlbX02HUHGo7qpM53zx5dyVRksiCE6TsWQuIpy/SUalB7Cb3yAy32fpltN6OIcZ79Bw==
---
entry: 355
seat: insurgent
do: move t561 along bamyan salang
prev: nKk2H/pstnBwWmYzwafszXeRmVz5oSyZf9rJZ+qsLbo=
sig: 3yTPKLyIxRlkIVNBI6BFZQtz/+nLzgPLApujrPMP01KqfED4XubD0uLfaeSqvM8Kf1zuNmYJoXGU6995ZFSqAg==
---
entry: 356
seat: insurgent
do: move t589 t590 t591 along maymana andkhoy sheberghan
prev: 0GvLm2+Q21NFvZv6URrQZwUz8ko/8X2hrpU7L32lr9A=
sig: 4a2uGLGpOE3DDJ/mimlEv5YzYewtOzR+jmuFWzCrRivn3LIPkNJoSECCLKZ69919bVR4TsLLtkgaL/mmmIOCDQ==
---
entry: 357
seat: insurgent
do: end
prev: +RBKrWOgsfn42AcpC0joHFw1E8naekinvcYHXJz3oIQ=
sig: rb5bALSVnkHeAY2RdG02OaxNpyAoArIvNfHd3jyFKAVgWDW3cQX3kXyPOxNmkPKukXkkdfA3i34fAttgYmQ4DQ==
---
entry: 358
seat: insurgent
do: commit t235=shia/mobilized with t598=shia
prev: +77LrjTO5y7u+/+nCPedCdou+m5bK0wEFmwdRw0Emjk=
proofs: AAAAID2gnJZOd8V+Mkt90WZ8+8bjp4/exP8GIdjy01qDp14I
sig: p5Xwej/FL3G7yn2qsfFen164HqJYN+6NqFFg7B9gu6HK6umbV235d3zdPmphO5Cyr1Poy4I2WIfupYW379L6CQ==
---
entry: 359
seat: soviet
do: turn for kinds
prev: rlRlSEm5kowCWrut4ZLtm7Mk0jrP7twvOcfzkgiTAo4=
cut: ebo+7CQBggJXr+4zxklQ/sMEgTh+N706pI4ZGf/+w5Y=
sig: yxDK9d8BIobJddXm5c3689Qm2MU/SAUsjL742nEb9Xbjb8FsfInqqyg0FwMHarzbuat303+ghe+IopOCV93ZDA==
---
entry: 360
seat: soviet
do: lose t521=infantry
prev: qf5YbYeQCAqm7iqRNLUSUkO0yay+3uH4b0DSeqBYUl0=
sig: uNEhFGbdLitgGoAJCQs7kjvQJWzwIotLkg1TJJTb7NKQtnnW0+wIQUien28DO9jbfk26gV3ZzIPyVQE0UG9uDg==
---
entry: 361
seat: soviet
do: turn for challenge
prev: uGMgRkkcFHGEu7cYvG91A2cn5ReV067eLS2zKm/1xxI=
cut: fJSUvuIzwu3LFG9L0mp4uNX0zTyPQXgfYpC4N/Y9O+g=
sig: NEvsEO8eYKuLXOG/7DwAm4id5WzUaOurIllv92z326WJ8P0A/lWYVKiZNRT2B6SPY7hG2aM8dufnGWcWN3enCA==
---
entry: 362
seat: soviet
do: turn for t544 mobilized by battle/mobilized
prev: RfCAvR+3EQjE1ffahSN2HIEemiHDSEpafAFCA9jgoDI=
cut: ibJPIDuACnjNREgDTa7FtAOZBIW9fpYDbIvh0T0dEBc=
sig: Xj61xI+iSdndxrrdAqV+Gq8rlY2ndeOqwiiW+eoGVA6rYfVwAm8iX+/bQKGxPN2kSFjPKvzQMRG0oywz4BoRAQ==
---
entry: 363
seat: insurgent
do: waive
prev: 0w8jFDxFvM0BzPIrZMC2kUJS2taq6kbPhwTqVtfmxLs=
sig: JpJMm/Nax5e/35MDyG7B+JJzQcyMsZQhZT8cQiaZgp7+BZIJb8iM/oN27NbJNwfDwDCvnGWExqbmxrZHFGFMAQ==
---
entry: 364
seat: soviet
do: pass by battle/nothing-left
prev: otTx+9TbSNBXeOb8IsQPSp0+UXGx5qWHaRa+0O/qylw=
sig: SbIyubN/oTIHwJHnWK4sgV02gF6ge5uN1uwVRWH70ERrpHn/sSi2ZotzYG1SB9MmnVudk31ELEuAIHPgpIKgDw==
---
entry: 365
seat: soviet
do: lose t544=draf
prev: KK8CTWBVxATYiBtFBfHZoQv91vu7UQrPdc12WvWvrNc=
cut: JMCpPqpdiSsFTJYYd08I92MoRj5TIWT7IZnJtyt2OLw=
sig: UIWfhy3vy72X7y/6yC21Z+B6bZWRwKGS8ub86V8xEboEOVx+2sRSymXQX4wdPvJuNptzC0R7P900SZccJEFLDw==
---
entry: 366
seat: soviet
do: turn for plans
prev: KTr207qN4FoVwLrusNGGdn8z8k7LsVFABOGjiyN8A6I=
cut: sxSEAOsD+/lHYnLy3KAUw3bMCmJWyyhf5Y0LrRxKIj0=
sig: uTxD6Nm2LnEHXgtT0vtxhTCtzcxdPOPX+qGP9VuRodMU39ONMuWe1uVv21x2avxoXlU3naavPScszlC4n8nLDA==
---
entry: 367
seat: soviet
do: play t11=air-strikes by posture/secure activation/strategy-card
prev: HqP2L3X3aUSNDDRs/8ZCqV1NO1LS9zmgPXtGcnIPrfo=
sig: oqpmg3Gol0PDb/spESufQdF5j+EcJM3uzsqGKXuabDU4oqo1lnu4sGjOBHNre8Sjx2wgfjEg26wHyqI/8s0jDw==
---
entry: 368
seat: soviet
do: target qalat
prev: DIjnzVaG+zgszKJEA/JzfMFlGy2VI+bPxRr7c1mdPtU=
sig: Zj45e4TdNAhojJeonrZdnDhuHKnljNKot7s03HBRgRJS5rOfRj+SafTiHqbZskHMXCfUUXBCX7oy2XtIllKrBA==
---
entry: 369
seat: insurgent
do: mix
prev: 0mBYSyqW9BLe5NTUM8fTb0YLCfHiUlerUN20wIBO+9k=
tokens: 2CpDVMhseAZOKk+yxaLPCIiCcMdGNtCFwBi9PwJFv1g4uz+LS6QTLEqX9WR/H2483HxHWoEviAyFZNlgO+GxWs5+Sp2H23G2OdSCnWQY25rWSeMj9cBFFdtJh5ddXyBk3ke14fWnODW1ILMewuXT2+L0uCKIYIoXpR7YpNXMGHGEeWcSWz+hwlV6UxNeBYlTQyc/sJy7trRlpmaxlD+5LiAouveLWWxQXhdGDVTpFKyFGQSnzEjDNe80xILQBfkH
sealed: rlyCbKUTXRkSqmA63ohVnb2cZjLUNP+f319fEWQULfUEJQqZk6Wn+ola1f1qyjoly14cWnkbpoMdOR9Atky0wfdxnlXRo9xALaSpeb5v
proofs: AAABgAk/Yw2W0RuIPgydfvmUciAC8gQ4OW9M1sYH3TA0hfkBBhlWXEc4vhABfg288UL1NSsQiGWy2lbTYWRYEsamBJ0LoFlyTO8isazZJvzyNZGpnLJ2TY5KW45Ce0ov4eL4KQ42HC4MGhlUwjQmW7QNHNQMXiSdaY/lX5NrFzQ93u6FCw4TvCL127Ml+M7zaokM1+y4xrwEABWkEqHb/PF7HiIPXTZ10RINUe907PRuPq6/N3+ke9KYiy4LvSDdinE5VAxkvijAuOSZDzUHaTbHFiWc4Olyi6XsEZ6rGzObl7cfD70SOskBNLc/l5nWzohNU8ZLX3CC0doThekHcvefeyUBsqn/kRXAcYV+Rd8U35T/MD3kn5C/6alrCVchBKAPJQSrOyTR8E4KgKwfF9cTrwslfzLALGSsRLHg2Obu1Q/mAUXXRCYHwsejwy2x/xgPmv7jyZJ2/qludS17xV19m8QNDTSTDWu35Jnc5OAK6mPydhaszrXIQb0v+Wan7StQUA==
sig: BL2LgzBc5eFMsMsYfmL2NQKL7sPejneUiEthxEg4qLfyiVP985Q9JCOSvIWJm5ERm5FQHOZRAKDwbgkPaDrHBQ==
---
entry: 370
seat: insurgent
do: react t607=cia-intervention
prev: 895W8D7qWcWA5fRS1cq9AD6CveTG8T5F3X4rg0uT0Qg=
proofs: AAAAILFfqydlIvpjG2B5KsnyzM25Sye5aqVjk124ZmxxBq8H
sig: 0+iGYjcYgthJqBhSCSYVuACeoudB9TlAKnU9Fl5/SQvkiK4yZsISrie9wwL4PUANLRKHvIbSDcGmLzwUQr+8CA==
---
closing: reveal
secret: sN8HhRrAwDDHIWhhe/2zH3cZpzOZedLF30bgvCeSctY=
seat: insurgent
game: hcQa/TAn/hHdejCSQ7LiNS4yfBjz7Ld90BugfNMM/GY=
after: 370
date: '2026-12-29T15:45:00Z'
sig: 24cgbmvjcfQxjHv44C+ji9VS6pCpffD/OE97Qf0RI+vpAJluENvfaBVlLoDv3R5YnCEflGtDrzQ4xIoAREusDw==
