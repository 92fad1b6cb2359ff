"""Words that tell of no danger alone, but do so together, in any order.

They are written like the word families of danger_words.py. A heading gives the points
of its words, and their kind.
A person adds a point. A `figure` also keeps a known wording from being sure.
"""

JAPANESE = """
# cue 1 body
頭|あたま|顔|ほっぺ|目|耳|鼻|肩|腕|手|指|背中|腰|腹|おなか|尻|足|脚|膝|ひざ|股|顎|あご
皮|肌|傷|舌|声|言葉|様子|ようす|右|左|太もも|おでこ|まぶた|おしっこ|うんち|便が|胃
体>(?![操育重温]) からだ>[がをのもじ] 口>(?<![蛇出入窓裏]口)
^かお|^こえ|^くち|^あし|^めが|^てが
# cue 2 body
息>(?![子抜])
呼吸|意識|胸|心臓|脈|喉|首|骨|唇|泡|感覚|片側|片方|片目|半身|半分|全身
血>(?![圧液糖管]) のど>[がにを] ^ちが>(?![うっいわ]) ^ちを>[だ出は吐]
体中|体じゅう|顔じゅう|顔色|よだれ|白目|黒目|呂律|瞳|汗
ろれつ|言ってること|頭の中|みぞおち|後頭部|いびき|喘息|吸入|ぺーすめーかー|酸素|透析|持病|発作
# cue 1 hazard
薬|くすり|油|電池|お湯|鍋|すとーぶ|ひーたー|こんろ|れんじ|たばこ|あいろん|がらす|袋|はさみ|針|釘
ろうそく|線香|雪かき|におい|匂い|臭い|物音|足音|地震|餅|お餅|除雪機|灯油|飴|硬貨|すぷれー|機械
水>(?![曜筒着泳]) 蛇>(?!口) 車|ばいく|とらっく|たんす|棚|なっつ|えび|きのこ
# cue 2 hazard
がす>(?=[がのをにもで、。一-龥]|っぽ|くさ|$) 火>(?![曜山星])
ほのお|熱湯|包丁|ないふ|刃物|ばっとで|農薬|剤|漂白|薬品
眠剤|錠|毒|いんすりん|津波|土砂|濁流|消火器|練炭|警報器|報知器|知らない|しらない|知らん
男>(?!の子)
不審|人影|業者|のこぎり|ちぇーんそー|あれるぎー|妊娠|陣痛|おしるし|元栓|ぼんべ
洗剤|こんせんと|延長こーど|配線|電線|紐|ろーぷ|熊|元彼|元夫|すとーかー|酔っ払い|認知症
びにーる|除光液|殺虫|消毒|接着剤|芳香剤|乾燥剤|がそりん|しんなー|草刈|耕運機|かったーで|銃
# cue 3 hazard
煙|けむり|炎>(?<![内膜肺膚耳胃腸鼻]炎)(?![上天突草]) ぼたん電池|磁石|まぐねっと|睡眠薬
# cue 1 place
風呂|ふろ|床|ゆか|廊下|階段|といれ|窓|天井|の中|部屋|玄関|庭|どあ|鍵|1階|2階|一階|二階
の階|壁|かーてん|布団|べっど|畑|家じゅう|家中|台所|脱衣所|換気扇|地面|の下|の奥|の底
# cue 2 place
湯船|浴槽|べらんだ|屋根|ぷーる|道路|線路|踏切|用水路|崖|はしご|脚立|雪下ろし|川に|川で|池に|海に
# cue 1 harm
切れ|切っ|割れ|割っ|外れ|はずれ|抜け|こぼ|かかっ|かぶっ|咳|せき|泣|ないて|叫|飲ん|のん|飲ま
食べ|たべ|舐め|なめ|かじ|くわえ|吸っ|触っ|入っ|はいっ|入れ|出て|でて|出し|だし|移っ|傾|赤く
青|黒|白|熱|寒|冷え|ぼー|むけた|むけて|つっこ|突っ込|流れ|たまっ|ためて|見え|見てる|来てる|おりて
迫|鈍|弱|重い|ぐるぐる|開いて|あいて|つけた|ついた|飛ん|消えた|押さえ|さすっ|びっしょり|乗り
落ち|落と|落っ|ぶつ|打っ|色に|色し|浮い|硬|隠れ|にじ|垂れ|濡れ|だらけ|まみれ|止まっ|伸びて|のびて|下がっ|欠け|かゆ|突い|音が|いない|人がいる|ついて
# cue 2 harm
痛|^いたい|^いたく|苦し|くるしい|くるしそ|くるしん|倒れ|たおれ|吐|腫れ|はれて|しびれ|痺れ|震え|ふるえて|裂け
つぶれ|潰れ|巻き|巻きつ|ひっかけ|引っかけ|ひっかか|引っかか|詰ま|つまっ|真っ赤|真っ黒
^うなっ|燃えて|もえて|爆|死|しんじゃ|しぬ|火傷|やけどし|怪我|びりっと|びりってな|蹴|刺され|めちゃくちゃ|冷たく
真っ白|ぶるぶる|折れ|漏れ|もれ|叩|たたいて|ぶたれ|崩|焦げ|こげ|溶け|ぶくぶく|ぐにゃ|ぱちぱち
ばちばち|しゅーしゅー|破裂|氷みたい|氷のよう|土みたい|土色|這|噛まれ|かまれ|浴び|むせて|脅さ|脅し|怒鳴
黄色く|変色|ただれ|えぐれ|めくれ|曲がっ|ゆがん|歪|うろうろ|うろつ|はねられ|壊され|こじ|突っ張|食いしば|ばたん|どさっと|ぱっくり|締め出|かすんで|ぼやけ|混乱|おぼつか
止ま|とま|止め|やめ|消せ|消え|泣き止|抜け|使え|帰れ|持て|通じ|開か|見え|言え>WONT
飲め|飲み込め|治ま|おさま|下が|上が|聞こえ|取れ|離し|普通じゃ>WONT
# cue 3 harm
固まっ|刺さっ|殴|なぐら|なぐっ|暴れ|あばれ|挟ま|はさま|閉じ込|とじこ|埋ま|沈ん|溺|絞め|紫色
真っ青|まっさお|ぴくぴく|がくがく|がくっ|がくん|うめい|悲鳴|くすぶ|切り落|もがいて|うわごと
起き|おき|動|うご|開け|あけ|覚め|覚ま|答え|話せ|しゃべれ|喋れ|立て|歩け|吸え|起き上が>WONT
出られ|逃げ|返事|へんじ|反応|おはなし|立って|座って|帰ってくれ|息|感覚|力>[がもを]?WONT
わから|分から>なくな すんとも|這いつくば|ちぎれ|のたう|もだえ|虫の息|だらん|首をしめ
# cue 1 stated
た|だ|てる|でる|とる|いる|する|える|ない|ます|です|へん|そう|みたい>ENDS
# cue 1 amiss
ない|ません|へん|なくな|ちゃっ|じゃっ|しまっ|しもた|しもう|おかし|たまま|のまま|たきり
変>(?<!大変)(?![えわ更]) され|られ|かれ|まれ>[たて] 間違|まちが|みたいに|ような
# cue 1 alarm
急に|きゅうに|突然|いきなり|ずっと|いくら|どんどん|だんだん|すごい|すごく|ひど|激し|一気
全部|大量|たくさん|いっぱい|全然|ぜんぜん|何度|何回|早く|早う|やば|大変|たいへん
# cue 2 alarm
どうしよ|どないしよ|怖|こわい|こわく|誰か|だれか|えらいこ|もうあかん|もうだめ|もう駄目|もう無理
ただごと|尋常|緊急|至急|危な|あぶな|助け|たすけ|いつもと違|初めての痛|限界|やめてー
# cue -2 everyday
買|洗っ|洗い|洗濯物|作っ|作る|焼い|煮|片付|掃除|学校|ごみ|予定|りまいん|お知らせ|伝言|天気
予報|点検|検査|予約|明日|来週|おいし|美味|ありがと|遊|あそ|昼寝|眠い|眠く|爪|料理
教えて|熱中症が|頼ん|げーむ|なかなか|怒っ|やっと|切らし|期限|遅刻|家事|味|肉|野菜|じゅーす|せんさー|忘れ|ないように|警報が|注意報|台風|雨|にゅーす|うるさ|交換|眠れな|心配|暗く|言っと|言うと|声かけ|てって|言ってた
水>が?漏れ 曜>(?!日?から) 電池>[がは]?切れ て|で>ねって ないで>(?!す) なくて>も?いい
ない|た|る|の|か|い>\\?(?!.)
# cue -2 figure
宿題|勉強|てすと|試験|試合|仕事|会議|職場|上司|案件|締め切|発表|料金|代が|値段|値上|請求
給料|家計|ろーん|株|かわい|可愛|楽し|うれし|嬉し|よかった|良かった|笑|きれい|好き|上手
猫|ねこ|犬|金魚|虫|ごきぶり|人形|ぬいぐるみ|りもこん|既読|寝落ち|花粉|筋肉痛|運動|走った
耳が遠|掃除機|ぱそこん|正座|髪の毛|闘志|情熱|やる気|心が|恋|脂肪|夕焼け|空が|紅葉|sns|ちーむ|きゃんぷ|ぼす|敵
"""

ENGLISH = r"""
# cue 1 body
head|face|eye|mouth|arm|hand|finger|back|stomach|belly|hip|leg|foot|skin|speech|side|neck
# cue 2 body
chest|heart|breath|throat|pulse|blood|lips|bone|tongue|inhaler|oxygen|sweat
# cue 1 hazard
water|oil|stove|oven|heater|pan|glass|cord|candle|smell|car|nuts|bag|medicine
# cue 2 hazard
fire|gas|pill|tablet|battery|bleach|detergent|knife|crowbar|stranger|electric
man|someone|somebody|insulin|wire|outlet|socket|dishwasher|chemical|killer|cleaner|boiling|ex|allergic|pregnant
# cue 3 hazard
smoke|flame|fumes|gun|poison|magnet
# cue 1 place
bath|bathroom|tub|shower|floor|stairs|upstairs|downstairs|window|door|ceiling|roof|pool
garden|yard|house|room|road|hall|hallway|ground|basement|kitchen|ladder|balcony|under
# cue 1 harm
ate|took|drank|chew|hit|cut|fell|hot|pour|odd|cry|lying|red|black|scream|spill|drop|kick
# cue 2 harm
pain|hurt|burn|swell|swollen|shak|stuck|vomit|stiff|cold|blue|grey|gray|pale|leak
weak|shock|spark|hiss|moan|groan|threaten|hitting|beating|bitten|puff|stung|bang|tingl|blurr|melt
cant|cannot|wont|isnt|not>_(stop|get|open|see|feel)
# cue 3 harm
crush|trapp|bleed|jerk|stab|strangl|suffocat|gush|underwater|motionless|spasm
cant|cannot|wont|isnt|not|stopped>_(speak|talk|mov|wak|stand|answer|respond|recogni\w+)
# cue 1 stated
i|im|ive|my|he|hes|she|shes|theres|the>(?<!....)(?!.*\?)
# cue 1 amiss
cant|cannot|wont|isnt|not|wrong|strange|weird|funny
# cue 1 alarm
suddenly|really|everywhere|all|badly|keeps|lots|still
# cue 2 alarm
scared|frightened|terrified|hurry|quick|emergency|help|god
# cue -2 figure
exam|price|market|stock|team|curry|joke|couch|sofa|laugh|today|outside|cigarette
# cue -2 everyday
^dim|^open|^close|^lock|^make|^show|^put|^start|^stop|^add|^read|^find|^check|^what
^whats|^how|^when|^who|^why|^is|^are|^can|^could|^does|^do|^did|^please|^tell
buy|order|list|remind|timer|play|music|song|homework|dinner|lunch|phone|laptop|remote|tv
game|cat|dog|weather|tomorrow|bill|turn|switch|set|toy|asleep|nap|love|nice|talking|bed
"""
