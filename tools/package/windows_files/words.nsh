; What the installer says. It follows Windows' language, or else takes the first.

!insertmacro MUI_LANGUAGE English
LangString Welcome 0 "A card game for families and classrooms.$\n$\nThis installs it for you alone, and needs no administrator. Any games that you have saved are kept.$\n$\nThe game is free, and never uses the internet."
LangString Ready 0 "Ready to go fishing!"
LangString WhereItIs 0 "${NAME} is in the Start menu."
LangString PlayNow 0 "&Play now"
LangString OnDesktop 0 "Put it on the &desktop too"
LangString GamesStay 0 "This removes ${NAME}. Everyone's games, players and decks are kept."
LangString CloseIt 0 "${NAME} is open. Close it, and then press Retry."
LangString WouldReplace 0 "Nothing was installed, because this file would be replaced:$\n$Clash"
LangString CannotWrite 0 "Nothing was installed, because this folder cannot be written to:$\n$INSTDIR"
LangString NeedsWindows10 0 "${NAME} needs Windows 10 or newer."

!insertmacro MUI_LANGUAGE Spanish
LangString Welcome 0 "Un juego de cartas para la familia y la clase.$\n$\nSe instala solo para ti y no necesita administrador. Las partidas guardadas se conservan.$\n$\nEl juego es gratuito y nunca usa internet."
LangString Ready 0 "¡Todo listo para pescar!"
LangString WhereItIs 0 "${NAME} está en el menú Inicio."
LangString PlayNow 0 "&Jugar ahora"
LangString OnDesktop 0 "Ponerlo también en el &escritorio"
LangString GamesStay 0 "Se va a quitar ${NAME}. Se conservan las partidas, los jugadores y las barajas de todos."
LangString CloseIt 0 "${NAME} está abierto. Ciérralo y pulsa Reintentar."
LangString WouldReplace 0 "No se ha instalado nada, porque se reemplazaría este archivo:$\n$Clash"
LangString CannotWrite 0 "No se ha instalado nada, porque no se puede escribir en esta carpeta:$\n$INSTDIR"
LangString NeedsWindows10 0 "${NAME} necesita Windows 10 o posterior."

!insertmacro MUI_LANGUAGE French
LangString Welcome 0 "Un jeu de cartes pour la famille et la classe.$\n$\nIl s'installe pour vous seulement, sans administrateur. Vos parties enregistrées sont conservées.$\n$\nLe jeu est gratuit et n'utilise jamais Internet."
LangString Ready 0 "Tout est prêt pour la pêche !"
LangString WhereItIs 0 "${NAME} est dans le menu Démarrer."
LangString PlayNow 0 "&Jouer maintenant"
LangString OnDesktop 0 "Le mettre aussi sur le &bureau"
LangString GamesStay 0 "${NAME} va être supprimé. Les parties, les joueurs et les paquets de chacun sont conservés."
LangString CloseIt 0 "${NAME} est ouvert. Fermez-le, puis réessayez."
LangString WouldReplace 0 "Rien n'a été installé, car ce fichier serait remplacé :$\n$Clash"
LangString CannotWrite 0 "Rien n'a été installé, car il est impossible d'écrire dans ce dossier :$\n$INSTDIR"
LangString NeedsWindows10 0 "${NAME} nécessite Windows 10 ou une version plus récente."
