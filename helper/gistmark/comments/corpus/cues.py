"""Words that give a comment's purpose away, whatever its subject. English first, then other common languages."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


NEGATIONS = _words("""
    not no never don't dont doesn't doesnt didn't didnt isn't isnt aren't wasn't can't cant cannot won't wont shouldn't
    non nunca não pas jamais nicht kein keine niet не нет nie không chẳng tidak değil
    لا ليس नहीं ไม่ 不 没 没有 不是 ない 안
""")
SELF = _words("i i'm im i've ive i'll i'd me my mine myself yo mi io mio eu meu je mon ich mein я tôi 我 私 僕 俺")
ADDRESS = _words("you your you're youre u ur yours yourself guys tu tú te ti tuo você vous du dein ты bạn 你")
REASONING = _words("""
    because but however although though since therefore while whereas unless than instead rather if which
    porque pero aunque perché perchè ma però mas embora parce mais cependant weil aber obwohl потому но хотя
    vì nhưng nếu nên لأن لكن क्योंकि लेकिन เพราะ แต่ 因为 但是 所以 如果 けど しかし ので
""")
ASKING = _words("how why what where which whats anyone anybody someone somebody explain wondering question help")
TROUBLE = _words("""
    error errors problem problems issue issues wrong fix fails failed broken stuck missing instead tried trying says
    doesn't doesnt can't cant cannot won't wont unable confused mistake bug
""")
PRAISE = _words("""
    thanks thank thx great awesome amazing love loved best excellent wonderful helpful nice cool wow beautiful
    gracias grazie obrigado merci danke спасибо شكرا धन्यवाद ขอบคุณ 谢谢 ありがとう
""")
LAUGHTER = _words("lol lmao lmfao rofl haha hahaha hahahaha xd omg wtf bro bruh dude jaja jajaja ahah kkk 哈哈 www")
PROMOTING = _words("""
    subscribe subscribed subscribers subscriber subs sub suscribe channel chanel playlist mixtape follow followers
    visit website link click promo coupon discount giveaway earn income bitcoin crypto forex whatsapp telegram
    facebook instagram twitter donate
    suscríbete suscribanse canal canale iscrivetevi iscriviti inscreva chaîne abonnez kanal abonniert канал
    подписывайтесь kênh قناتي اشترك चैनल 加微信 微信 チャンネル 登録
""")
PLEADING = _words("please plz pls check share support appreciate chance thumbs likes views hey everyone free money")
LEANING = _words("""
    also and but he her his however it it's once or otherwise she since so that that's then these they this which
""")
"""A sentence that opens so leans on the one before it."""
OWNING = _words("my our mi mis mio mon ma mein meinen meine meu minha мой")
WORKS = _words("""
    channel chanel video videos vid vids music song songs cover covers track tracks album mixtape remix page blog site
    website profile stream store shop app book podcast canal canale chaîne kanal канал vídeos
""")
INVITING = _words("check checking visit search follow subscribe sub like thumbs thumb share join click")
INVITED = _words("out my our me us this if up back here")
FILLER = (
    PRAISE
    | LAUGHTER
    | _words("""
        people person thing things stuff way ways lot lots bit kind sort time times day days year years guy guys man
        make makes made making think thinks thought know knows knew want wants wanted need needs see seen saw look looks
        looking looked say says said saying tell take takes took use used uses using come comes came give put went gone
        try mean means feel feels seem seems find found keep wanna gotta good bad better big little new old sure right
        real pretty probably literally definitely totally exactly basically far long back first last next two three
        point fact video videos vid comment comments watch watching watched please plz pls hey hi hello sir edit
        vídeo 動画 视频 コメント
    """)
)
"""Content words that make no subject."""
