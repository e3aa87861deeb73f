"""What stands in the rooms, as grids of at most 13 rows."""

CASK = """
    ...ssssss... ..sPMMPPSs.. .sPcaccbcSs. sPcbaccbcbSs sMcbaccbcbSs sMcbaggbcbSs sPcbassbcbSs
    sPcbaccbcbSs .sScaccbcSs. ..sSSSSSSs.. .bbssssssbb.
"""
BOTTLE = ".t. .f. .f. lfm lfm xxt ffm"
STUB = "..e... ..ae.. .agga. .gWWg. ..bb.. .WWWW. .Wxxt. .xxxt. aggaac"
RANGE = """
    .....aa...........VV.......... ...caggc.a......MVVVVM........ ...caaaca.......PMMMMP........
    SPPPPPPPPPPPPPPPPPPPPPPPPPPPPS .NDDDDDDDDDDDDDDDDDDDDDDDDDDN. .NDSSSSSSDKKKKKKKKKKDSSSSSSDN.
    .NDSNNNNSDKKeKKKeKKKDSNNNNSDN. .NDSNNaaSDKeaeKeaeeKDSaaNNSDN. .NDSNNNNSDeagaeaggaeDSNNNNSDN.
    .NDSSSSSSDagWggWWggaDSSSSSSDN. .NDDDDDDDDKDKDKKDKDKDDDDDDDDN. .KK........................KK.
"""
ARMCHAIR = """
    ...eeeeeee... ..eCCCCCCCw.. ..eCwCCCwCw.. ..eCCCwCCCw.. .eeCCCCCCCee. eCCwwwwwwwCCw
    eCweeeeeeeeCw .CwCCCCCCCwC. .CCCCCCCCCCC. .c.........c.
"""
DESK = """
    ...............lllll... ..............lfffffl.. ...............gWWWg...
    ..WWx.xWW........a..... .CxxxtxxxC......aaa.... acccccccccccccccccccccc
    .bbbbbbu........bbbbbu. .bbgbbbu........bbgbbu. .uuuuuuu........uuuuuu.
    .bbgbbbu........bbgbbu. .bbbbbbu........bbbbbu.
"""
PEW = """
    .a.......... cac......... ccb......... cbb......... cbbeeeeeee.. cbbcccccccc. cbuuuuuuucb.
    cb.......cb. cb.......cb.
"""
BELL = """
    .....cc..... ....bcag.... ...bcaagg... ..ubcaaWgg.. ..ubcaaWgg.. ..ubcaaggg.. .uubcaaaggg.
    .ubbcaaaggg. ubbccaaagggx .uuuubbbbcc. .....ca.....
"""
FERN = """
    ....l...l..... .ll..l.l..ll.. l.fl.flf.lf.l. ...fflflff.... .llfffffffll.. lf..ffmff..fl.
    f..aaaaaac..f. ...cccccbb.... ....accbb..... ....accbb..... ....cccbb.....
"""
ROSES = """
    .....rr....... ..rr.rrf.rr... ..rrflffrrrf.. .flfffrrfflf.. rrffflrrfffrr. rrflffffflfrr.
    ..fmffmffmf... ..VVVVVVVVM... ...AIAAABB.... ...AIAABBB.... ....AABBB.....
"""
SHIRT = """
    ..rrr..rrr.. .rrrrrrrrrr. rrrrrWrrrrrr rr.rrrrrr.rr ...rrWrrr... ...rrrrrr... ...rrWrrr...
    ...rrrrrr... ...rrrrrr...
"""
TUB = """
    ....I.........I.... .......WW..I....... ...WW.WWWV..WW..... ..WWWWWVWWWWWWVW...
    aaaaaaaaWWaaaaaaccb .cacbcccWVcbcccbbu. .MMVMMMMMMMMMPPPPS. .cacbcccbccbcccbbu.
    ..acbcccbccbcccbu.. ..MVMMMMMMMMPPPPS.. ..acbcccbccbcccbu..
"""
PIANO = """
    .................KKK...... ............KKKKKSK....... .......KKKKKSSKK.a........
    ...KKKKSSKK......a........ ..KKKKKKKKKKKKKKKKKKKKK... WWKSSSSSSSSSSSSSSSSSSNKK..
    KKKNNNNNNNNNNNNNNNNNNNKK.. ..KKKKKKKKKKKKKKKKKKKKK... ...KK.....K.........KK....
    ...KK....aa.........KK.... ...a................a.....
"""
HARP = """
    bbb......... bgbbb...bbb. .b.Wbbbbbgb. .b.W.W.W.bb. .b.W.W.Wbb.. .b.W.W.bb... .b.W.Wbb....
    .b.W.bb..... .b.Wbb...... .bbbb....... uuuuuu......
"""
OIL = """
    ...gg.... ...cc.... ..eeeC... .ereeCCw. .ereeCCw. .xxxxttt. .xxKxttt. .ereeCCw. .ereeCCw.
    .CCCCwww.
"""
TELESCOPE = """
    ................ggI ...........gggggggI ......aagggggaaaacI ..ccaaaaaaaccc.....
    ..ccccc..ss........ .........tt........ ........t.tt....... .......t..t.t......
    ......t...t..t..... .....t....t...t.... ....t.....t....t...
"""
