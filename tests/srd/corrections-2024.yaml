# Where the source differs from both other transcriptions, their figure. Laid out as in corrections.yaml.
Ancient Red Dragon: {saves: {str: 10, dex: 7, con: 9, int: 4, wis: 9, cha: 8}}
Remorhaz: {saves: {str: 7, dex: 1, con: 5, int: -3, cha: -3}}
Young White Dragon: {saves: {str: 4, dex: 3, con: 4, int: -2, wis: 3, cha: 1}}
